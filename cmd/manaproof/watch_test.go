//go:build unix

package main

import (
	"bufio"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/manaproof/manaproof/internal/atomicfile"
)

func TestWatchRunsAfterEachSaveUntilCtrlC(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	save := func(name, content string) {
		if err := atomicfile.WriteFile(filepath.Join(dir, name), []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	const feature = "Feature: Ox\nScenario: Its size\n  Given Alice controls \"Moss Ox\"\n  Then \"Moss Ox\" is 1/3\n"
	save("features/ox.feature", feature)
	save("cards/mine/ox.cards", "CARD Moss Ox\nTYPE Creature\nPT 1/3\nEND\n")

	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	cmd := exec.CommandContext(ctx, "manaproof", "-C", dir, "test", "--watch")
	pipe, err := cmd.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	cmd.Stderr = cmd.Stdout
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	lines := bufio.NewScanner(pipe)
	nextRunSays := func(want string) {
		t.Helper()
		var run strings.Builder
		for lines.Scan() && !strings.HasPrefix(lines.Text(), "Watching") {
			run.WriteString(lines.Text() + "\n")
		}
		if !strings.Contains(run.String(), want) {
			t.Fatalf("the run doesn't say %q:\n%s", want, &run)
		}
	}
	nextRunSays("(1 passed, 0 failed)")
	save("cards/mine/ox.cards", "CARD Moss Ox\nTYPE Creature\nPT 1/30\nEND\n")
	nextRunSays("(0 passed, 1 failed)")
	save("features/ox.feature", "half a thought")
	nextRunSays("cannot be read")
	save("features/ox.feature", strings.Replace(feature, "1/3", "1/30", 1))
	nextRunSays("(1 passed, 0 failed)")

	if err := cmd.Process.Signal(os.Interrupt); err != nil {
		t.Fatal(err)
	}
	nextRunSays("interrupted")
	if err := cmd.Wait(); cmd.ProcessState.ExitCode() != exitInterrupted {
		t.Errorf("after Ctrl-C: %v", err)
	}
}
