package process

import (
	"bytes"
	"os"
	"slices"
	"strconv"
	"syscall"

	"golang.org/x/sys/unix"
)

func dieWithUs(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }

// AdoptOrphans catches programs that leave their process group: from now on,
// any descendant whose parent dies becomes our child. The function that it
// returns kills them, so call that when every Command has been waited for.
func AdoptOrphans() (kill func()) {
	if unix.Prctl(unix.PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0) != nil {
		return func() {}
	}
	inherited := children() // from a shell that ran us with exec
	return func() {
		for killed := true; killed; {
			killed = false
			for _, pid := range children() {
				if !slices.Contains(inherited, pid) && unix.Kill(pid, unix.SIGKILL) == nil {
					_, err := unix.Wait4(pid, nil, 0, nil) // its own children are then ours
					killed = killed || err == nil
				}
			}
		}
	}
}

func children() (pids []int) {
	us := strconv.Itoa(os.Getpid())
	entries, _ := os.ReadDir("/proc") // without it, there is nothing more to do
	for _, entry := range entries {
		pid, err := strconv.Atoi(entry.Name())
		if err != nil {
			continue
		}
		stat, _ := os.ReadFile("/proc/" + entry.Name() + "/stat") // "pid (name) state parent …"
		fields := bytes.Fields(stat[bytes.LastIndexByte(stat, ')')+1:])
		if len(fields) > 1 && string(fields[1]) == us {
			pids = append(pids, pid)
		}
	}
	return pids
}
