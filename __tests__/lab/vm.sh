#!/usr/bin/env bash
# Runs a command in an emulated machine with systemd and cgroup v2. The machine has no network card.
set -euo pipefail
vm=$LAB_BUILD/vm-$LAB_STORE${LAB_COLD:+-cold}

# Debian's cloud kernel has NVMe and ext4 built in, so it needs no initrd.
build_disk() {
  local root=$vm/root release
  echo 'lab: building the virtual machine' >&2
  if ! command -v qemu-system-x86_64 >/dev/null; then
    apt-get update >&2
    apt-get install -y --no-install-recommends qemu-system-x86 e2fsprogs >&2
  fi
  rm -rf --one-file-system "$vm" && mkdir -p "$vm" && cp -al "$LAB_BUILD/runner" "$root"
  mmdebstrap --quiet --variant=extract --include='?and(?name(^linux-image-[0-9].*cloud-amd64$),?reverse-depends(?exact-name(linux-image-cloud-amd64)))' trixie "$vm/kernel"
  release=$(find "$vm/kernel/usr/lib/modules" -mindepth 1 -maxdepth 1 -printf '%f\n' | sort -V | tail -n 1)
  cp "$vm/kernel/boot/vmlinuz-$release" "$vm/vmlinuz"
  mv "$vm/kernel/usr/lib/modules" "$root/usr/lib/" && chroot "$root" depmod "$release"
  mkdir -p "$root"/{"opt/lab/store/$LAB_STORE",var/lib/docker,job}
  cp -al "$LAB_BUILD"/{tools,www,kind-version,lab.key,lab.crt} "$root/opt/lab"
  cp -al "$LAB_BUILD/store/node-image" "$root/opt/lab/store"
  cp -al "$LAB_BUILD/store/hub" "$root/var/lib/hub"
  [[ -n $LAB_COLD ]] || cp -al "$LAB_WARM/." "$root/var/lib/docker"
  cat >"$root/etc/systemd/system/lab.service" <<'UNIT'
[Unit]
Requires=dbus.service
After=dbus.service
SuccessAction=poweroff-force
FailureAction=poweroff-force
[Service]
TasksMax=infinity
LimitNOFILE=1048576
ExecStartPre=modprobe -a virtio_pci virtio_blk
ExecStartPre=mount /dev/vda /job
ExecStart=bash /job/start
StandardOutput=file:/dev/ttyS0
UNIT
  mke2fs -q -t ext4 -O ^has_journal -d "$root" "$vm/disk.part" 20G >/dev/null
  rm -rf --one-file-system "$root" "$vm/kernel"
  mv "$vm/disk.part" "$vm/disk"
}

# The second disk: the current folder, the command, and the folder that comes back as LAB_OUT.
build_job() {
  install -d -m 777 "$1"/job/out
  cp -a . "$1/job/checkout" && chmod 755 "$1/job/checkout"
  cp -a "$LAB_SRC" "$1/job/lab-src"
  {
    printf 'mkdir -p %q && mount --bind /job/checkout %q && cd %q\n' "$PWD" "$PWD" "$PWD"
    printf 'ln -s /job/lab-src /opt/lab-src\n'
    printf 'exec > >(cat) 2>&1 # a job has no terminal\n'
    printf 'LAB_IN_VM=1 LAB_STORE=%s LAB_OUT=/job/out bash /opt/lab-src/enter.sh %s\n' "$LAB_STORE" "$(printf '%q ' "${@:2}")"
    printf 'echo $? >/job/status; sync; sleep 1\n'
  } >"$1/job/start"
  mke2fs -q -t ext4 -O ^has_journal -d "$1/job" "$1/job.disk" 4G >/dev/null
}

(
  flock 9
  [[ -e $vm/disk ]] || build_disk
) 9>"$vm.lock"
run=$(mktemp -d "$LAB_HOME/run.XXXXXX")
trap 'rm -rf --one-file-system "$run"' EXIT
build_job "$run" "$@"
TMPDIR=$run qemu-system-x86_64 -accel tcg,thread=multi -machine q35 -cpu qemu64,+ssse3,+sse4.1,+sse4.2,+popcnt \
  -smp 2 -m 6G -nic none -display none -monitor none -serial stdio -no-reboot -kernel "$vm/vmlinuz" \
  -append 'root=/dev/nvme0n1 rw console=ttyS0 quiet loglevel=1 panic=-1 mitigations=off systemd.unit=lab.service' \
  -device nvme,serial=lab \
  -drive "file=$vm/disk,format=raw,if=none,id=root,snapshot=on" -device nvme-ns,drive=root \
  -drive "file=$run/job.disk,format=raw,if=virtio,cache=unsafe" </dev/null
if [[ -n ${LAB_OUT:-} ]]; then
  debugfs -R "rdump /out $run" "$run/job.disk" 2>/dev/null
  cp -r "$run/out/." "$LAB_OUT"
fi
status=$(debugfs -R 'cat /status' "$run/job.disk" 2>/dev/null)
exit "${status:-2}"
