package wire

import (
	"context"
	"os/exec"
	"strconv"
	"syscall"
)

// shell runs a command as typed, and ends all that it starts with it.
func shell(ctx context.Context, command string) *exec.Cmd {
	cmd := exec.CommandContext(ctx, "cmd.exe")
	cmd.SysProcAttr = &syscall.SysProcAttr{CmdLine: `cmd.exe /d /s /c "` + command + `"`}
	cmd.Cancel = func() error { return exec.Command("taskkill", "/t", "/f", "/pid", strconv.Itoa(cmd.Process.Pid)).Run() }
	return cmd
}
