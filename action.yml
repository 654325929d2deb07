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
      The Kubernetes to run: a minor (`1.34`), a full version (`v1.34.3`), a semver range or `latest`. An unquoted
      `1.30`, which YAML turns into `1.3`, is read as 1.30. Default: the kind release's own default
  version:
    description: >-
      The kind release, with or without its `v`, or `latest`. Default: the newest in the catalogue that has an image for
      `kubernetes_version`
  node_image:
    description: >-
      The image for every node, overriding those in the config. A `kindest/node` tag gets its published digest.
      Default: the release's image for `kubernetes_version`
  config:
    description: A kind config, as a path from the workspace or as inline YAML.
  cluster_name:
    description: >-
      The cluster's name: at most 49 characters, or 40 with several control planes. Default: the config's `name`, else
      `kind`
  control_planes:
    description: >-
      How many control-plane nodes, when the config lists no nodes. Default: `1`
  workers:
    description: >-
      How many worker nodes, when the config lists no nodes. Default: `0`
  kubeconfig:
    description: >-
      The file to merge the cluster's credentials into. Default: kind's choice; on a self-hosted runner without
      `KUBECONFIG`, a copy for this job
  kubectl_version:
    description: >-
      The kubectl to install, such as `v1.34.3`, or `none`. Default: the cluster's version
  install_only:
    description: >-
      Put kind and kubectl on `PATH` and create no cluster. The post step reports on those that the job's
      scripts create. Also works on macOS and Windows. Default: `false`
  wait:
    description: >-
      How long the cluster may take to become usable, as a Go duration; `0` does not wait. Running out fails the
      attempt, or only warns if `wait` is under 60s. Default: `2m`, plus 30s for each further node
  timeout:
    description: >-
      The limit for one attempt, as a Go duration, not counting the image pull. Default: `5m`, plus 1m for each further
      node, plus what `wait` has over its default
  pull_timeout:
    description: >-
      The limit for pulling, saving or loading one image, as a Go duration. Default: `15m`
  retries:
    description: >-
      How many more attempts to make after a failure that a retry can cure. Default: `2`
  verbosity:
    description: >-
      How much kind logs; higher is more. Default: `0`
  provider:
    description: >-
      The container engine, `docker` or `podman`. Default: detected
  tune_sysctls:
    description: >-
      Raise the kernel's inotify limits for the node count; none is ever lowered. `privileged` also allows doing so from
      a privileged container, where sudo cannot reach the engine's kernel. Default: `true`
  tune_cluster:
    description: >-
      Apply settings that make a disposable cluster start sooner. Default: `true`
  load_images:
    description: Images to put on every node, one a line, each a name or the path of an archive.
  registry:
    description: >-
      Run a registry that the runner can push to and pods can pull from. Its address is the `LOCAL_REGISTRY` output.
      Default: `false`
  registry_image:
    description: >-
      The image that the registry runs. Default: `registry:2`, pinned by digest
  registry_name:
    description: >-
      The registry's container name, which is also its host name. Default: `kind-registry`
  registry_port:
    description: >-
      The registry's port, on loopback only. Default: `5000`
  registry_enable_delete:
    description: >-
      Let clients delete images from the registry. Default: `false`
  cloud_provider:
    description: >-
      Run cloud-provider-kind, which gives LoadBalancer services an address. Default: `false`
  logs:
    description: >-
      When to upload the cluster's logs as an artifact: `on-failure`, `always` or `never`. Default: `on-failure`
  record:
    description: >-
      Until the job ends, keep the logs, events and states that its own clean-up would destroy. Default: `true`, unless
      `logs` is `never`
  collect_resources:
    description: >-
      Kinds to keep whole in the artifact, one a line, named as for `kubectl get`. They are redacted; Secrets are
      refused.
  collect_files:
    description: Globs of text files in the workspace to add to the artifact, one a line. A leading `!` excludes.
  artifact_name:
    description: >-
      The name of the artifact with the logs. Default: one that is unique in the run
  artifact_retention_days:
    description: >-
      How many days GitHub keeps the artifact, within the repository's own limit. Default: `7`
  redact:
    description: Literal values to remove from the artifact and the summary, one a line.
  cleanup:
    description: >-
      Delete what the action created when the job ends. Default: `true`
  ignore_failed_clean:
    description: >-
      Only warn when that clean-up fails. Default: `true`
  docker_hub_mirror:
    description: A registry to use in place of Docker Hub, for the node image and for pods, such as `mirror.gcr.io`.
  kind_download_url:
    description: >-
      The base URL that has `<version>/kind-<os>-<arch>` below it. Default:
      `https://github.com/kubernetes-sigs/kind/releases/download`
  kind_sha256:
    description: >-
      The SHA-256 that the kind binary must have. Default: the catalogue's, else the published one
  kubectl_download_url:
    description: >-
      The base URL that has `release/<version>/bin/<os>/<arch>/kubectl` below it. Default: `https://dl.k8s.io`
  kubectl_sha256:
    description: >-
      The SHA-256 that the kubectl binary must have. Default: the catalogue's, else the published one
  cloud_provider_download_url:
    description: >-
      The base URL that has `v<version>/cloud-provider-kind_<version>_<os>_<arch>.tar.gz` below it. Default:
      `https://github.com/kubernetes-sigs/cloud-provider-kind/releases/download`
  cloud_provider_sha256:
    description: >-
      The SHA-256 that the cloud-provider-kind archive must have. Default: the catalogue's
  token:
    description: Sent only to api.github.com, to look up `latest` or a kind release that the catalogue does not have.
    default: ${{ github.token }}
  job_status:
    description: Internal. Tells the post step whether the job failed.
    default: ${{ job.status }}
  matrix:
    description: Internal. Tells the artifacts of matrix legs apart.
    default: ${{ toJSON(matrix) }}

outputs:
  cluster_name:
    description: The cluster's name.
  context:
    description: The cluster's context in the kubeconfig.
  kubeconfig:
    description: The path of the kubeconfig that has the cluster's credentials.
  kind_version:
    description: The kind release in use, with its `v`.
  kubernetes_version:
    description: The cluster's Kubernetes version, with its `v`.
  node_image:
    description: The image of the first control plane, with its digest where it has one.
  attempts:
    description: How many times the action tried to create the cluster.
  failure_cause:
    description: The id of the cause when the step failed, such as `port-in-use`.
  artifact_url:
    description: The link to the uploaded logs, if any were uploaded.
  LOCAL_REGISTRY:
    description: The local registry's address, `<registry_name>:<registry_port>`.

runs:
  using: node24
  main: dist/main.js
  post: dist/post.js
  post-if: always()
