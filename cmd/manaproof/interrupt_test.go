//go:build unix

package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

// staleWorkspace has many golden logs to update and many UNPROVEN rows to remove, each in a file of over 1 KiB.
func staleWorkspace(t *testing.T) string {
	dir, padding := t.TempDir(), strings.Repeat("# padding\n", 120)
	feature := "Feature: Pebbles\n"
	files := map[string]string{}
	for i := range 100 {
		name, file := fmt.Sprint("Pebble ", i), fmt.Sprintf("cards/mine/%02d.cards", i)
		files[file] = fmt.Sprintf("# UNPROVEN %s -- %s; cast once\nCARD %[1]s\nTYPE Land\nEND\n%[3]s", name, file, padding)
		files[fmt.Sprintf("golden/a/%02d.golden", i)] = padding
		feature += fmt.Sprintf(`@proves:pebble-%d
Scenario: Stone %[1]d
  Given Alice has %[2]q in hand
  When Alice plays %[2]q
  And the game advances to Alice's upkeep
  And the game advances to Alice's upkeep
  And the game advances to Alice's upkeep
  And the game advances to Alice's upkeep
  Then Alice controls %[2]q
  And %[2]q is a land
  And the log matches golden "%02[1]d"
`, i, name)
	}
	files["features/a.feature"] = feature
	writeFiles(t, dir, files)
	return dir
}

func writeFiles(t *testing.T, dir string, files map[string]string) {
	for name, content := range files {
		name = filepath.Join(dir, name)
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(content), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
}

func filesOf(t *testing.T, dir string) map[string]string {
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		content, err := os.ReadFile(filepath.Join(dir, name))
		files[name] = string(content)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func shellIn(dir, line string) *exec.Cmd {
	cmd := exec.Command("sh", "-c", line)
	cmd.Dir = dir
	return cmd
}

func TestFilesStayWholeWhenWritingIsCutShort(t *testing.T) {
	for command, first := range map[string]string{"golden update": "golden/a/00.golden", "promote mine": "cards/mine/00.cards"} {
		t.Run(command, func(t *testing.T) {
			t.Parallel()
			prepare := func() string {
				dir := staleWorkspace(t)
				if command != "golden update" { // a proof must pass
					if out, err := shellIn(dir, "manaproof golden update").CombinedOutput(); err != nil {
						t.Fatalf("%v\n%s", err, out)
					}
				}
				return dir
			}
			dir := prepare()
			before := filesOf(t, dir)

			// A limit on the size of files stops a write part of the way, as a full disk does.
			out, err := shellIn(dir, "ulimit -f 1; manaproof "+command).CombinedOutput()
			if err == nil || !strings.Contains(string(out), "cannot write ") || !maps.Equal(before, filesOf(t, dir)) {
				t.Fatalf("on a full disk it must fail and change nothing: %v\n%s", err, out)
			}

			// The command can finish before the signal arrives, and such a run shows nothing.
			for try := 1; !interruptAtChange(t, shellIn(dir, "exec manaproof "+command), filepath.Join(dir, first), before[first]); try++ {
				if try == 30 {
					t.Fatal("Ctrl-C never ends it with status 130")
				}
				writeFiles(t, dir, before)
			}
			interrupted := filesOf(t, dir)
			if out, err := shellIn(dir, "manaproof "+command).CombinedOutput(); err != nil {
				t.Fatalf("%v\n%s", err, out)
			}
			after := filesOf(t, dir)
			if len(interrupted) != len(before) || interrupted[first] == before[first] {
				t.Errorf("%d files became %d, or %s was not written", len(before), len(interrupted), first)
			}
			for name, content := range interrupted {
				if content != before[name] && content != after[name] {
					t.Errorf("after Ctrl-C, %s is neither old nor new:\n%s", name, content)
				}
			}
		})
	}
}

// interruptAtChange runs a command, and sends it Ctrl-C as soon as a file no longer has its old content.
// It reports whether that cut the command short.
func interruptAtChange(t *testing.T, cmd *exec.Cmd, file, old string) bool {
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error)
	go func() { ended <- cmd.Wait() }()
	for {
		select {
		case <-ended:
			return false
		case <-time.After(100 * time.Microsecond):
		}
		if now, _ := os.ReadFile(file); string(now) != old {
			_ = cmd.Process.Signal(os.Interrupt) // it may have just ended
			<-ended
			return cmd.ProcessState.ExitCode() == exitInterrupted
		}
	}
}
