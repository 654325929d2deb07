# Uses the committed action as a user would, for all that the lab cannot run.
# ubuntu-latest has Docker 29 with the containerd image store, and ubuntu-24.04 has Docker 28 with the classic one.
name: Hosted runners

on:
  workflow_call:
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  no-inputs:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: ubuntu-latest, architecture: amd64 }
          - { runner: ubuntu-24.04, architecture: amd64 }
          - { runner: ubuntu-24.04-arm, architecture: arm64 }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: kind
        uses: ./
      - run: .github/scripts/resolve-service
      - name: The outputs describe the cluster and the tools
        env:
          ARCHITECTURE: ${{ matrix.architecture }}
          KIND: ${{ steps.kind.outputs.kind_version }}
          KUBERNETES: ${{ steps.kind.outputs.kubernetes_version }}
          IMAGE: ${{ steps.kind.outputs.node_image }}
          CONTEXT: ${{ steps.kind.outputs.context }}
        run: |
          set -x
          [[ $KIND == "$(jq -r '.releases[0].version' src/model/catalogue.json)" ]]
          [[ $(kind version) == "kind $KIND "* ]]
          [[ $(kubectl version -o json | jq -r '.clientVersion.gitVersion') == "$KUBERNETES" ]]
          [[ $(kubectl version -o json | jq -r '.serverVersion.gitVersion') == "$KUBERNETES" ]]
          [[ $(kubectl config current-context) == "$CONTEXT" ]]
          [[ $(kubectl get nodes -o 'jsonpath={.items[*].status.nodeInfo.architecture}') == "$ARCHITECTURE" ]]
          [[ $IMAGE == *@sha256:* ]]
          [[ $(docker inspect --format '{{.Config.Image}}' kind-control-plane) == "$IMAGE" ]]

  kubeadm-api:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04]
        kubeadm:
          - { api: v1beta2, kubernetes: '1.22' }
          - { api: v1beta3, kubernetes: '1.34' }
          - { api: v1beta4, kubernetes: '1.37' }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: tuned
        uses: ./
        with:
          kubernetes_version: ${{ matrix.kubeadm.kubernetes }}
          cluster_name: tuned
      - run: .github/scripts/resolve-service
      - id: patched
        uses: ./
        with:
          kubernetes_version: ${{ matrix.kubeadm.kubernetes }}
          cluster_name: patched
          config: |
            kind: Cluster
            apiVersion: kind.x-k8s.io/v1alpha4
            kubeadmConfigPatches:
              - |
                kind: ClusterConfiguration
                controllerManager:
                  extraArgs:
                    kube-api-qps: "77"
      - name: The tuning reached the static pods, and the user's patch wins
        env:
          API: ${{ matrix.kubeadm.api }}
          ATTEMPTS: ${{ steps.tuned.outputs.attempts }} ${{ steps.patched.outputs.attempts }}
        run: |
          set -x
          # Every value that a static pod gets for a flag, so that a repeated flag shows.
          flag() { docker exec "$1-control-plane" sed -n "s/^ *- --$3=//p" "/etc/kubernetes/manifests/$2.yaml"; }
          [[ $ATTEMPTS == '1 1' ]]
          for cluster in tuned patched; do
            docker exec "$cluster-control-plane" grep -Fx "apiVersion: kubeadm.k8s.io/$API" /kind/kubeadm.conf
            [[ $(flag "$cluster" kube-scheduler leader-elect) == false ]]
            [[ $(flag "$cluster" kube-controller-manager leader-elect) == false ]]
            # kind's own flag is in the same list as ours.
            [[ $(flag "$cluster" kube-controller-manager enable-hostpath-provisioner) == true ]]
          done
          if [[ $API != v1beta2 ]]; then
            probe='{.spec.template.spec.containers[0].readinessProbe.periodSeconds}'
            [[ $(kubectl --namespace kube-system get deployment coredns -o "jsonpath=$probe") == 1 ]]
          fi
          [[ $(flag tuned kube-controller-manager kube-api-qps) == 500 ]]
          [[ $(flag tuned kube-controller-manager kube-api-burst) == 1000 ]]
          [[ $(flag patched kube-controller-manager kube-api-qps) == 77 ]]
          [[ $(flag patched kube-controller-manager kube-api-burst) == '' ]]

  install-only:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 10
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      # Older than any that the runner has, so that only ours can answer.
      - uses: ./
        with:
          install_only: true
          version: v0.30.0
      - name: Both tools are on PATH
        run: |
          kind version | grep -F 'kind v0.30.0 '
          kubectl version --client | grep -F 'Client Version: v1.34.0'

  images:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04]
        node:
          - { kubernetes: '1.28', containerd: '1.7.' }
          - { kubernetes: '1.37', containerd: '2.' }
        containerd-store: [false, true]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Choose Docker's image store
        env:
          STORE: ${{ matrix.containerd-store }}
        run: |
          settings=$(cat /etc/docker/daemon.json || echo '{}')
          jq --argjson on "$STORE" '.features["containerd-snapshotter"] = $on' <<<"$settings" |
            sudo tee /etc/docker/daemon.json
          sudo systemctl restart docker
          [[ $(docker info --format '{{json .DriverStatus}}' | jq 'tostring | contains("snapshotter")') == "$STORE" ]]
      - id: build
        name: Build an image and an archive
        run: |
          for name in built archived pushed; do
            printf 'FROM busybox:1.37\nRUN touch /%s\n' "$name" | docker build --tag "$name:ci" -
          done
          docker save archived:ci | gzip >archived.tar.gz
          echo "pinned=$(jq -r .registryImage src/model/catalogue.json)" >>"$GITHUB_OUTPUT"
      - id: kind
        uses: ./
        with:
          kubernetes_version: ${{ matrix.node.kubernetes }}
          registry: true
          # The last two are multi-platform, of which Docker holds one platform.
          load_images: |
            built:ci
            archived.tar.gz
            busybox:1.37
            ${{ steps.build.outputs.pinned }}
      - name: The node has the containerd that this leg is for
        env:
          CONTAINERD: ${{ matrix.node.containerd }}
        run: kubectl get nodes -o wide | grep -F "containerd://$CONTAINERD"
      - name: Pods run the loaded images without a pull
        env:
          PINNED: ${{ steps.build.outputs.pinned }}
        run: |
          .github/scripts/run-pod built:ci Never ls /built
          .github/scripts/run-pod archived:ci Never ls /archived
          .github/scripts/run-pod busybox:1.37 Never true
          .github/scripts/run-pod "$PINNED" Never true
      - name: A large image loads later, and from the containerd store without a save
        env:
          STORE: ${{ matrix.containerd-store }}
        run: |
          printf 'FROM busybox:1.37\nRUN head -c 50000000 /dev/urandom >/large\n' | docker build --tag large:ci -
          since=$(date +%s.%N)
          kind-setup load large:ci
          saves=$(docker events --since "$since" --until "$(date +%s.%N)" --filter event=save | wc -l)
          [[ $STORE == false || $saves == 0 ]]
          docker image rm large:ci
          .github/scripts/run-pod large:ci Never ls /large
      - name: Pods pull from the registry by both its names
        env:
          REGISTRY: ${{ steps.kind.outputs.LOCAL_REGISTRY }}
        run: |
          [[ $REGISTRY == kind-registry:5000 ]]
          docker tag pushed:ci "$REGISTRY/pushed:ci"
          docker push "$REGISTRY/pushed:ci"
          .github/scripts/run-pod "$REGISTRY/pushed:ci" Always ls /pushed
          .github/scripts/run-pod localhost:5000/pushed:ci Always ls /pushed

  background:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: kind
        uses: ./
        background: true
        with:
          registry: true
      - name: Build an image meanwhile
        run: printf 'FROM busybox:1.37\nRUN touch /built\n' | docker build --tag built:ci -
      - wait: kind
      - name: A pod runs the image that was loaded after the wait
        run: |
          kind-setup load built:ci
          .github/scripts/run-pod built:ci Never ls /built
      - name: The outputs have arrived, and the registry takes a push by its name
        env:
          REGISTRY: ${{ steps.kind.outputs.LOCAL_REGISTRY }}
        run: |
          [[ $REGISTRY == kind-registry:5000 ]]
          docker tag built:ci "$REGISTRY/built:ci"
          docker push "$REGISTRY/built:ci"
          .github/scripts/run-pod "$REGISTRY/built:ci" Always ls /built

  free-disk:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: The recipe gives the engine at least 5 GB more
        run: |
          free() { df --output=avail --block-size=1G /var/lib/docker | tail -n 1; }
          before=$(free)
          sudo rm -rf /usr/local/lib/android /usr/share/dotnet /usr/local/.ghcup
          (($(free) >= before + 5))
      - uses: ./
      - run: .github/scripts/resolve-service

  mirror:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./
        with:
          docker_hub_mirror: mirror.gcr.io
      - name: The node image came from the mirror
        run: docker inspect --format '{{.Config.Image}}' kind-control-plane | grep '^mirror\.gcr\.io/kindest/node'
      - name: A pod pulls with Docker Hub cut off
        run: |
          docker exec kind-control-plane sh -c 'echo "127.0.0.1 registry-1.docker.io" >>/etc/hosts'
          .github/scripts/run-pod busybox:latest Always true

  load-balancer:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./
        with:
          workers: 1
          cloud_provider: true
      - name: A LoadBalancer service answers the runner
        run: |
          kubectl create deployment web --image=busybox:1.37 -- sh -c 'echo served >index.html && httpd -f -p 8080'
          kubectl expose deployment web --type=LoadBalancer --port=80 --target-port=8080
          kubectl wait service/web --for='jsonpath={.status.loadBalancer.ingress[0].ip}' --timeout=3m
          address=$(kubectl get service web -o 'jsonpath={.status.loadBalancer.ingress[0].ip}')
          [[ $(curl -fsS --max-time 5 --retry 30 --retry-delay 2 --retry-all-errors "http://$address/") == served ]]

  container-job:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04]
    container: docker:28-cli
    defaults:
      run:
        shell: sh
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Lower a limit on this disposable machine, so that there is one to raise
        run: |
          docker run --rm --privileged busybox:1.37 sysctl -w fs.inotify.max_user_instances=128
          grep -x 128 /proc/sys/fs/inotify/max_user_instances
      - uses: ./
        with:
          tune_sysctls: privileged
          config: |
            kind: Cluster
            apiVersion: kind.x-k8s.io/v1alpha4
            nodes:
              - role: control-plane
                extraMounts:
                  - hostPath: docs
                    containerPath: /docs
      - run: .github/scripts/resolve-service
      - name: The limit was raised
        run: grep -x 512 /proc/sys/fs/inotify/max_user_instances
      - name: The node sees the workspace's folder
        run: docker exec kind-control-plane test -f /docs/recipes.md

  docker-in-docker:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04]
        # 29 keeps its images in containerd's store.
        docker: [28, 29]
    container:
      image: docker:${{ matrix.docker }}-cli
      env:
        DOCKER_HOST: tcp://docker:2375
    services:
      docker:
        image: docker:${{ matrix.docker }}-dind
        env:
          DOCKER_TLS_CERTDIR: ''
        options: --privileged --health-cmd "docker -H tcp://127.0.0.1:2375 info" --health-interval 2s --health-retries 30
    defaults:
      run:
        shell: sh
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./
        with:
          load_images: busybox:1.37
      - name: The kubeconfig names the service
        run: kubectl config view --minify | grep -F 'https://docker:'
      - run: .github/scripts/run-pod busybox:1.37 Never true
      - run: .github/scripts/resolve-service

  rootless-podman:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - name: Give the runner's user a systemd session with its own cgroups
        run: |
          sudo mkdir -p /etc/systemd/system/user@.service.d
          printf '[Service]\nDelegate=yes\n' | sudo tee /etc/systemd/system/user@.service.d/delegate.conf
          sudo systemctl daemon-reload
          sudo loginctl enable-linger "$USER"
          sudo systemctl restart "user@$UID.service"
          sudo modprobe --all ip_tables ip6_tables iptable_nat ip6table_nat
          mkdir -p ~/.config/containers
          printf '[containers]\nlog_driver = "k8s-file"\n' >~/.config/containers/containers.conf
          echo "XDG_RUNTIME_DIR=/run/user/$UID" >>"$GITHUB_ENV"
          echo "DBUS_SESSION_BUS_ADDRESS=unix:path=/run/user/$UID/bus" >>"$GITHUB_ENV"
      - uses: ./
        with:
          provider: podman
      - run: .github/scripts/resolve-service
      - name: The node is rootless Podman's, and kind finds it
        run: |
          set -x
          [[ $(podman info --format '{{.Host.Security.Rootless}}') == true ]]
          [[ $(podman ps --format '{{.Names}}') == kind-control-plane ]]
          [[ $(kind get clusters) == kind ]]

  ip-family:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04]
        network:
          - { family: ipv6, expected: IPv6 }
          - { family: dual, expected: IPv4 IPv6 }
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./
        with:
          workers: 1
          load_images: busybox:1.37
          config: |
            kind: Cluster
            apiVersion: kind.x-k8s.io/v1alpha4
            networking:
              ipFamily: ${{ matrix.network.family }}
      - run: docker exec kind-worker cat /etc/cni/net.d/10-kindnet.conflist >"$RUNNER_TEMP/early.json"
      - run: .github/scripts/resolve-service
      - name: kindnetd replaces the action's CNI config with the same settings
        run: |
          config() { docker exec kind-worker cat /etc/cni/net.d/10-kindnet.conflist; }
          sleep 15
          [[ $(config) != "$(<"$RUNNER_TEMP/early.json")" ]]
          diff <(jq --sort-keys . "$RUNNER_TEMP/early.json") <(config | jq --sort-keys .)
      - name: A service gets an address of each family
        env:
          EXPECTED: ${{ matrix.network.expected }}
        run: |
          families=$(kubectl create -o 'jsonpath={.spec.ipFamilies[*]}' -f - <<'YAML'
          apiVersion: v1
          kind: Service
          metadata: { name: families }
          spec: { ipFamilyPolicy: PreferDualStack, ports: [{ port: 80 }] }
          YAML
          )
          [[ $families == "$EXPECTED" ]]

  doomed:
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - id: kind
        uses: ./
        continue-on-error: true
        with:
          artifact_name: doomed-${{ matrix.runner }}-${{ github.run_attempt }}
          upload_page: true
          artifact_retention_days: 1
          config: |
            kind: Cluster
            apiVersion: kind.x-k8s.io/v1alpha4
            featureGates:
              NoSuchGate: true
      - name: The step failed once, named the cause and left no node
        env:
          RESULT: ${{ steps.kind.outcome }} ${{ steps.kind.outputs.failure_cause }} ${{ steps.kind.outputs.attempts }}
          ARTIFACT: ${{ steps.kind.outputs.artifact_url }}
        run: |
          set -x
          [[ $RESULT == 'failure kubeadm-config-invalid 1' ]]
          [[ $ARTIFACT == */actions/runs/"$GITHUB_RUN_ID"/artifacts/* ]]
          [[ $(docker ps --all --quiet) == '' ]]
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: doomed-${{ matrix.runner }}-${{ github.run_attempt }}
          path: ${{ runner.temp }}/artifact
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: doomed-${{ matrix.runner }}-${{ github.run_attempt }}.html
          path: ${{ runner.temp }}/page
      - name: The page was also uploaded by itself
        run: cmp "$RUNNER_TEMP"/page/* "$RUNNER_TEMP/artifact/index.html"
      - name: The command line finds the same cause in the artifact
        run: |
          node dist/cli.js diagnose "$RUNNER_TEMP/artifact" --json | jq --exit-status '
            debug | .cause == "kubeadm-config-invalid" and any(.evidence[]; .text | contains("NoSuchGate"))'

  three-control-planes:
    permissions:
      contents: read
      actions: read
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 20
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./
        with:
          control_planes: 3
          workers: 1
          logs: always
          artifact_name: healthy-${{ matrix.runner }}
          artifact_retention_days: 1
      - run: .github/scripts/resolve-service
      - name: Four nodes are Ready
        run: test "$(kubectl get nodes | grep -cw Ready)" = 4
      - name: Write a test report
        run: echo '<testsuite><testcase name="nodes"/></testsuite>' >"$RUNNER_TEMP/junit.xml"

  # The post step uploads that artifact, so only a later job can read it.
  healthy-artifact:
    needs: three-control-planes
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 5
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-latest, ubuntu-24.04]
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: healthy-${{ matrix.runner }}
          path: ${{ runner.temp }}/artifact
      - name: The logs of a healthy cluster show no cause
        run: |
          test -s "$RUNNER_TEMP/artifact/kind-worker/kubelet.log"
          node dist/cli.js diagnose "$RUNNER_TEMP/artifact" --json | jq --exit-status 'debug | .cause == "none"'
      - name: The post step learned the job's steps and tests
        run: |
          jq --exit-status 'debug | .tests[0].name == "nodes" and
            any(.steps[]; .name == "Four nodes are Ready" and .outcome == "passed" and .end)' "$RUNNER_TEMP/artifact/job.json"

  # Post steps run in reverse, so the second cluster is saved as green before the first is reported as failed.
  # Their names count as one, since a run's id in a name is ignored.
  compare:
    if: github.event_name != 'pull_request' && github.ref == 'refs/heads/main'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: ./
        with:
          cluster_name: shop-${{ github.run_id }}1
          job_status: failure
          artifact_name: compared-${{ github.run_attempt }}
          artifact_retention_days: 1
      - name: Clutter and a fault
        run: |
          kubectl run clutter --image=busybox --restart=Never -- false
          kubectl run fault --image=busybox --restart=Never -- false
          kubectl wait --for=jsonpath='{.status.phase}'=Failed pods --all --timeout=120s
      - uses: ./
        with:
          cluster_name: shop-${{ github.run_id }}2
      - name: Only the clutter
        run: |
          kubectl run clutter --image=busybox --restart=Never -- false
          kubectl wait --for=jsonpath='{.status.phase}'=Failed pods --all --timeout=120s

  compared-artifact:
    needs: compare
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        with:
          name: compared-${{ github.run_attempt }}
          path: ${{ runner.temp }}/artifact
      - name: The green run came through the cache, and only the fault is likely
        run: |
          jq --exit-status 'debug | .runId == env.GITHUB_RUN_ID' "$RUNNER_TEMP/artifact/green-run.json"
          node dist/cli.js diagnose "$RUNNER_TEMP/artifact" --json | jq --exit-status '
            debug | [.findings[] | select(.relevance == "likely").ref.name] == ["fault"]'
