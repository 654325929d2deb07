# shellcheck shell=bash
# Usage: list-logs.sh LOG_FOLDER [KEPT_FOLDER]
# Prints a line for each file, and for each loss that keep-logs.sh has noted. Tabs separate the fields.
logs=$1 kept=${2-}

# Prints: file, inode, size, time of the last change, folder, name.
list_files() {
  local folder=$1 inode size changed_at name
  find "$folder" \( -path "$folder/containers" -o -path "$folder/journal" -o -name '*[[:cntrl:]]*' \) -prune \
    -o -type f -size +0 ! -name '*.tmp' -printf '%i %s %T@ %P\n' |
    while read -r inode size changed_at name; do
      # A gzip file ends with the size of its content.
      [[ $name != *.gz ]] || size=$(tail -c 4 "$folder/$name" | od -An -tu4)
      printf 'file\t%s\t%d\t%s\t%s\t%s\n' "$inode" "$size" "$changed_at" "$folder" "$name"
    done
}

list_files "$logs"
if [[ -d $kept ]]; then
  list_files "$kept" | grep -F $'\tpods/'
  sort -u "$kept/losses"
fi
# A file that goes meanwhile is no failure.
exit 0
