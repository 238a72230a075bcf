package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/drivers/mtgr"
	"github.com/manaproof/manaproof/drivers/table"
	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// stored holds files that the first release wrote. Users have such files, so these are never written again: a change
// that fails a test here needs a migration.
const stored = "testdata/stored"

func storedFiles(t *testing.T, pattern string) []string {
	t.Helper()
	paths := testkit.Must(filepath.Glob(filepath.Join(stored, pattern)))
	if len(paths) == 0 {
		t.Fatalf("no file matches %s", pattern)
	}
	return paths
}

func copyOfStored(t *testing.T, folder string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, os.DirFS(filepath.Join(stored, folder))); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestStoredWorkspace(t *testing.T) {
	dir := copyOfStored(t, "workspace")
	for command, want := range map[string]string{
		"cards check": "mine: 2 names (2 blocks)",
		"test":        "5 passed",
		"golden diff": "2 golden logs",
		"rules check": "1 citation of 1 rule",
	} {
		args := append([]string{"-C", dir, "--resources", t.TempDir()}, strings.Fields(command)...)
		if out, err := exec.CommandContext(t.Context(), "manaproof", args...).CombinedOutput(); err != nil || !strings.Contains(string(out), want) {
			t.Errorf("%s: error %v, want %q in:\n%s", command, err, want, out)
		}
	}
}

// These logs number abilities by their printed place. They match and stay as they are, but only for the same abilities.
func TestStoredLogsOfAbilities(t *testing.T) {
	dir := copyOfStored(t, "abilities")
	run := func(args ...string) (string, error) {
		out, err := exec.CommandContext(t.Context(), "manaproof", append([]string{"-C", dir}, args...)...).CombinedOutput()
		return string(out), err
	}
	for _, args := range [][]string{{"test"}, {"golden", "diff"}, {"golden", "update"}} {
		if out, err := run(args...); err != nil {
			t.Errorf("%v: %v\n%s", args, err, out)
		}
	}
	const name = "golden/abilities/a-loyalty-ability.golden"
	path, saved := filepath.Join(dir, name), contentOf(t, filepath.Join(stored, "abilities", name))
	if contentOf(t, path) != saved {
		t.Error("golden update rewrote a log that matches")
	}
	if err := os.WriteFile(path, []byte(strings.ReplaceAll(saved, "the 3rd", "the 2nd")), 0o600); err != nil {
		t.Fatal(err)
	}
	if out, err := run("test"); err == nil || !strings.Contains(out, `+  Alice activates ability 3 of "Chandra, Torch of Defiance"`) {
		t.Errorf("a log of another ability: error %v in:\n%s", err, out)
	}
}

// A replay fails unless each choice fits and the last position has the log's digest.
func TestStoredLogs(t *testing.T) {
	env := testkit.Must(envOf(cards.Builtin()))
	for _, path := range storedFiles(t, "*/*.log") {
		log := testkit.Must(gamelog.Load(path))
		state, err := env.Replay(log, len(log.Actions), nil)
		if err != nil {
			t.Error(err)
		} else if over := state.Result().Over(); log.Digest == 0 || over == strings.Contains(path, "unfinished") {
			t.Errorf("%s: the digest is %x, and whether the game is over is %t", path, log.Digest, over)
		}
		if diff := cmp.Diff(contentOf(t, path), log.String()); diff != "" {
			t.Errorf("%s is not written as it was read:\n%s", path, diff)
		}
	}
}

func TestStoredRecords(t *testing.T) {
	for _, path := range storedFiles(t, "*/*.mtgr") {
		record, err := checkedRecord(path)
		if err != nil {
			t.Error(err)
		} else if diff := cmp.Diff(contentOf(t, path), record.String()); diff != "" {
			t.Errorf("%s is not written as it was read:\n%s", path, diff)
		}
	}
}

// A table is resumed from its journal alone, and must write the logs and the results that it wrote then.
func TestStoredJournals(t *testing.T) {
	dir := t.TempDir()
	for _, path := range storedFiles(t, "tables/*.table") {
		if err := os.WriteFile(filepath.Join(dir, filepath.Base(path)), []byte(contentOf(t, path)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	options := table.Options{Save: dir, Report: func(line string) { t.Log(line) }}
	server := testkit.Must(table.NewServer(testkit.Must(envOf(cards.Builtin())), options))
	for _, resumed := range server.Tables() {
		if journal := contentOf(t, filepath.Join(stored, "tables", resumed.Name+".table")); !strings.Contains(journal, `["`+strings.Join(resumed.Tokens, `","`)+`"]`) {
			t.Errorf("%s has other tokens", resumed.Name)
		}
	}
	server.Close()
	for _, path := range storedFiles(t, "tables/*.log") {
		want, got := testkit.Must(gamelog.Load(path)), testkit.Must(gamelog.Load(filepath.Join(dir, filepath.Base(path))))
		got.Build, got.Pool = want.Build, want.Pool
		if diff := cmp.Diff(want.String(), got.String()); diff != "" {
			t.Errorf("%s:\n%s", path, diff)
		}
	}
	for _, path := range storedFiles(t, "tables/*.mtgr") {
		want, got := testkit.Must(mtgr.Load(path)), testkit.Must(mtgr.Load(filepath.Join(dir, filepath.Base(path))))
		if diff := cmp.Diff(want.Summary(), got.Summary()); diff != "" {
			t.Errorf("%s:\n%s", path, diff)
		}
	}
}
