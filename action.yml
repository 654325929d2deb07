name: kind-setup
description: Gives a job a Kubernetes cluster that works, or says within seconds why it cannot.
branding:
  icon: server
  color: blue

# Defaults live in the code, so that an empty or missing input means the default.
# The "Default:" that ends a description becomes a column of docs/inputs.md.
inputs:
  kubernetes_version:
    description: >-
      A minor (`1.34`), a full version (`v1.34.3`), a semver range or `latest`. An unquoted `1.30` works too. Default:
      kind's default
  version:
    description: >-
      The kind release, such as `v0.31.0`, or `latest`. Default: the newest known to have `kubernetes_version`
  version_file:
    description: A `.tool-versions` or plain file with kind's version, from the workspace. It overrides `version`.
  node_image:
    description: >-
      The image for every node. It overrides the config's. Default: kind's image for `kubernetes_version`
  config:
    description: >-
      A kind config: inline YAML, or a path from the workspace.
  cluster_name:
    description: >-
      At most 49 characters, or 40 with several control planes. Default: the config's `name`, else `kind`
  control_planes:
    description: >-
      How many control planes, if the config lists no nodes. Default: `1`
  workers:
    description: >-
      How many workers, if the config lists no nodes. Default: `0`
  kubeconfig:
    description: >-
      The file to merge the credentials into. Default: kind's choice; on a self-hosted runner, a copy for this job
  kubectl_version:
    description: >-
      The kubectl to install, such as `v1.34.3`, or `none`. Default: the cluster's version
  install_only:
    description: >-
      Install the tools and create no cluster. Also works on macOS and Windows. Default: `false`
  wait:
    description: >-
      How long to wait for a usable cluster, such as `90s`. Running out fails the attempt, but only warns if `wait` is
      under `60s`. `0` skips the wait. Default: `2m`, plus 30s for each further node
  timeout:
    description: >-
      The time limit for one attempt, without the image pull. It grows with a longer `wait`. Default: `5m`, plus 1m for
      each further node
  pull_timeout:
    description: >-
      The time limit for pulling, saving or loading one image. Default: `15m`
  retries:
    description: >-
      How often to retry a failure that may pass. Default: `2`
  verbosity:
    description: >-
      kind's log level. Default: `0`
  provider:
    description: >-
      `docker` or `podman`. Default: `KIND_EXPERIMENTAL_PROVIDER`, else Docker if installed
  tune_sysctls:
    description: >-
      Raise low inotify limits. `privileged` uses a privileged container where sudo cannot do it. Default: `true`
  tune_cluster:
    description: >-
      Apply settings that make the cluster start sooner. Default: `true`
  load_images:
    description: >-
      Images to put on every node, one a line. Each is a name, a glob of local images or archives such as `shop/*`, or
      the path of an archive, which may be packed with gzip, zstd, xz or bzip2. For an image that a later step builds,
      run `kind-setup load` there.
  registry:
    description: >-
      Run a registry for the job to push to and pods to pull from. Default: `false`
  registry_image:
    description: >-
      The registry's image. Default: `registry:2`, by digest
  registry_name:
    description: >-
      The registry's container and host name. Default: `kind-registry`
  registry_port:
    description: >-
      The registry's port, on loopback. Default: `5000`
  registry_enable_delete:
    description: >-
      Let clients delete images from the registry. Default: `false`
  cloud_provider:
    description: >-
      Run cloud-provider-kind, which gives LoadBalancer services an address. Default: `false`
  logs:
    description: >-
      When to upload the cluster's logs: `on-failure`, `always` or `never`. Default: `on-failure`
  record:
    description: >-
      Keep the logs, events and states that your tests' clean-up would destroy. Default: `true`, unless `logs` is
      `never`
  compare:
    description: >-
      Compare a failed job with its last green run on the default branch, through the Actions cache. Default: `true`,
      unless `logs` is `never`
  collect_resources:
    description: Kinds to keep whole in the artifact, one a line, named as for `kubectl get`. Secrets are refused.
  collect_files:
    description: Globs of text files in the workspace to add to the artifact, one a line. A leading `!` excludes.
  test_reports:
    description: >-
      Globs of test reports, one a line, or `none`. The artifact keeps the failures' messages only of reports named here.
      Default: those that the job wrote in the workspace and `RUNNER_TEMP`
  ignore_findings:
    description: >-
      Findings to leave out of the report, one a line: a `problem` such as `no-load-balancer`, an object such as
      `service shop/web-*`, or a problem and then an object.
  artifact_name:
    description: >-
      The artifact's name. Default: unique in the run
  artifact_retention_days:
    description: >-
      How many days GitHub keeps the artifact. Default: `7`
  upload_page:
    description: >-
      Also upload `index.html` by itself, unzipped, so that a link at the top of the summary opens it in the browser.
      `gh run download` of a whole run fails on such an artifact. Default: `false`
  redact:
    description: Literal values to remove from the artifact and the summary, one a line.
  cleanup:
    description: >-
      Delete what the action created when the job ends. Default: `true`
  ignore_failed_clean:
    description: >-
      Only warn if the clean-up fails. Default: `true`
  docker_hub_mirror:
    description: A registry to try before Docker Hub, for the action and for pods, such as `mirror.gcr.io`.
  kind_download_url:
    description: >-
      Where to find `<version>/kind-<os>-<arch>`. Default: `https://github.com/kubernetes-sigs/kind/releases/download`
  kind_sha256:
    description: >-
      The checksum that kind must have. Default: the published one
  kubectl_download_url:
    description: >-
      Where to find `release/<version>/bin/<os>/<arch>/kubectl`. Default: `https://dl.k8s.io`
  kubectl_sha256:
    description: >-
      The checksum that kubectl must have. Default: the published one
  cloud_provider_download_url:
    description: >-
      Where to find `v<version>/cloud-provider-kind_<version>_<os>_<arch>.tar.gz`. Default:
      `https://github.com/kubernetes-sigs/cloud-provider-kind/releases/download`
  cloud_provider_sha256:
    description: >-
      The checksum that cloud-provider-kind's archive must have. Default: the published one
  token:
    description: >-
      Sent only to GitHub's API: to look up `latest` or an unknown kind release, and with `actions: read` the failed step.
    default: ${{ github.token }}
  job_status:
    description: Internal. Tells the post step whether the job failed.
    default: ${{ job.status }}
  check_run_id:
    description: Internal. Tells the post step which job to ask GitHub about.
    default: ${{ job.check_run_id }}
  matrix:
    description: Internal. Tells the artifacts of matrix legs apart.
    default: ${{ toJSON(matrix) }}

outputs:
  cluster_name:
    description: The cluster's name.
  context:
    description: The cluster's context in the kubeconfig.
  kubeconfig:
    description: The kubeconfig's path.
  kind_version:
    description: The kind release, such as `v0.31.0`.
  kubernetes_version:
    description: The Kubernetes version, such as `v1.34.3`.
  kubernetes_versions:
    description: >-
      The minors that this kind release has images for, newest first, as JSON: `["1.35","1.34"]`. Empty if the release
      is not in the catalogue and its notes were not read.
  node_image:
    description: The first control plane's image, with its digest if it has one.
  attempts:
    description: How many attempts were made; 0 if the inputs were refused.
  failure_cause:
    description: Why the step failed, such as `port-in-use`.
  artifact_url:
    description: The link to the logs, if this step uploaded any.
  LOCAL_REGISTRY:
    description: The registry's address, such as `kind-registry:5000`.

runs:
  using: node24
  main: dist/main.js
  post: dist/post.js
  post-if: always()
