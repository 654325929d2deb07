// Gives Jest a shell script as its text, as the bundler does.
export default { process: (text) => ({ code: `module.exports = ${JSON.stringify(text)}` }) }
