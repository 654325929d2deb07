#!/usr/bin/env bash
# Builds the application into $LAB_APP: its images in images.tar, and Helm and pytest for the runner in bin/.
set -euo pipefail
source=$(cd "$(dirname "$0")" && pwd)
HELM=4.2.0
PACKAGES=(base-files dash coreutils postgresql-17 redis-server nginx gunicorn python3-{flask,psycopg2,redis,pytest})

# Unpacking without installing is much quicker. image/etc has the little that installing would add.
unpack_packages() {
  mmdebstrap --quiet --variant=extract --include="${PACKAGES[*]}" trixie root
  # PostgreSQL's JIT compiler, Perl and the documents are two thirds of the bytes that each cluster would load.
  rm -r root/usr/lib/*/{libLLVM*,libz3*,*perl*,gconv} root/usr/lib/postgresql/17/lib/{bitcode,llvmjit*} \
    root/usr/share/{doc,i18n,locale,man,perl}
}

add_application() {
  cp -r "$source/image/." root
  cp -r "$source/tests" root/srv
  chmod -R a+rX root/etc root/srv
  chroot root python3 -m compileall -q /usr/lib/python3.13 /usr/lib/python3/dist-packages /srv/shop
}

# The images share their one layer, and the chart gives each its command.
pack_images() {
  mkdir archive
  tar -C root --numeric-owner --exclude='./dev/*' -cf archive/layer.tar .
  jq -n --arg layer "sha256:$(sha256sum <archive/layer.tar | head -c 64)" '{
    architecture: "amd64", os: "linux", rootfs: {type: "layers", diff_ids: [$layer]},
    config: {User: "1000", WorkingDir: "/srv", Env: ["PATH=/usr/lib/postgresql/17/bin:/usr/sbin:/usr/bin"]}
  }' >archive/config.json
  jq -n '[{Config: "config.json", Layers: ["layer.tar"], RepoTags: $ARGS.positional}]' \
    --args shop/{api,web,tests}:1.4.0 shop/postgres:17 shop/redis:8 >archive/manifest.json
  tar -C archive -cf images.tar config.json layer.tar manifest.json
}

# The runner has the same Python as the images, so it can use their pytest.
add_runner_tools() {
  micromamba create --quiet --yes --prefix "$LAB_APP/conda" -c conda-forge "kubernetes-helm=$HELM"
  install -D -t bin conda/bin/helm root/usr/bin/pytest
  mv root/usr/lib/python3/dist-packages python
}

echo 'lab: building the application'
rm -rf --one-file-system "$LAB_APP"
mkdir -p "$LAB_APP" && cd "$LAB_APP"
unpack_packages
add_application
pack_images
add_runner_tools
rm -rf --one-file-system root archive conda
touch 'done'
