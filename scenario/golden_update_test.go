package scenario_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestGoTestUpdatesGoldenLogs(t *testing.T) {
	const check = "Then the log matches its golden file\n"
	dir := t.TempDir()
	write := func(name, content string) {
		t.Helper()
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(name, []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	holds := func(name, want string) bool {
		content, err := os.ReadFile(filepath.Join(dir, "golden", name))
		return err == nil && strings.HasPrefix(string(content), want)
	}
	self, err := os.Executable()
	if err != nil {
		t.Fatal(err)
	}
	run := func(feature, variable string, flags ...string) (string, bool) {
		cmd := exec.CommandContext(t.Context(), self, append([]string{"-test.run", "^TestChild$"}, flags...)...)
		cmd.Dir, cmd.Env = dir, []string{childPath + "=features/" + feature, variable}
		out, err := cmd.CombinedOutput()
		return string(out), err == nil
	}
	write("features/a.feature", "Feature: A\nScenario: Stale\n"+check+"Scenario: New\n"+check+"@known-bug\nScenario: Bug\n"+check)
	write("features/b.feature", "Feature: B\nScenario: Failing\n"+check+"And Bob has 1 life\n"+
		"Scenario: One\nThen the log matches golden \"both\"\nScenario: Two\nGiven Bob has 1 life\nThen the log matches golden \"both\"\n")
	for _, name := range []string{"stale.golden", "bug.golden", "notes.txt"} {
		write("golden/a/"+name, "old\n")
	}
	// goldie cleans only a folder that is older than the run.
	if err := os.Chtimes(filepath.Join(dir, "golden", "a"), time.Time{}, time.Now().Add(-time.Hour)); err != nil {
		t.Fatal(err)
	}

	for variable, flags := range map[string][]string{"GOLDIE_UPDATE=1": nil, "CI=true": {"-update"}, "GITHUB_ACTIONS=true": {"-update"}} {
		if out, passed := run("a.feature", variable, flags...); passed || !holds("a/stale.golden", "old") || holds("a/new.golden", "") {
			t.Errorf("with %s %s, a log is written or passes:\n%s", variable, flags, out)
		}
	}
	if out, passed := run("a.feature", "CI=false", "-update", "-clean"); !passed || !holds("a/stale.golden", "manaproof log") || !holds("a/new.golden", "manaproof log") {
		t.Errorf("-update leaves a log unwritten:\n%s", out)
	}
	if left, _ := os.ReadDir(filepath.Join(dir, "golden", "a")); len(left) != 4 || !holds("a/notes.txt", "old") || !holds("a/bug.golden", "old") {
		t.Errorf("-update -clean changes other files: %v", left)
	}
	if out, passed := run("a.feature", "CI=true"); !passed {
		t.Errorf("the written logs don't pass:\n%s", out)
	}
	if out, passed := run("b.feature", "CI=", "-update"); passed || holds("b/failing.golden", "") || !strings.Contains(out, "is also checked by") {
		t.Errorf("a failing scenario, or two at odds, update a log:\n%s", out)
	}
}
