package ci_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/manaproof/manaproof/ci"
	"github.com/manaproof/manaproof/internal/testkit"
)

type workflow struct {
	Env  map[string]string
	Jobs map[string]struct{ Steps []struct{ Name, Run string } }
}

func parse(t *testing.T, content string) (w workflow, install string) {
	if err := yaml.Unmarshal([]byte(content), &w); err != nil {
		t.Fatal(err)
	}
	for _, job := range w.Jobs {
		for _, step := range job.Steps {
			if step.Name == "Install manaproof" {
				install = step.Run
			}
		}
	}
	return w, install
}

func TestValuesStayText(t *testing.T) {
	const odd = "a: \"b\" #c\n$(d) é"
	if w, _ := parse(t, testkit.Must(ci.Gate{Workspace: odd}.Workflow())); w.Env["WORKSPACE"] != odd {
		t.Errorf("got %q", w.Env)
	}
	if _, err := (ci.Gate{Workspace: "${{ secrets.KEY }}"}).Workflow(); err == nil {
		t.Error("an expression is written")
	}
}

// The step runs against a local repository, with a stand-in for go that prints the version that it would build.
func TestTheWorkflowsInstallTheNamedVersionOrNothing(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	source := filepath.Join(t.TempDir(), "the source")
	shell := func(script, source, version string) (string, error) {
		cmd := exec.Command("sh", "-ec", script)
		cmd.Env = append(os.Environ(), "MANAPROOF_SOURCE="+source, "MANAPROOF_VERSION="+version, "RUNNER_TEMP="+t.TempDir())
		out, err := cmd.CombinedOutput()
		return string(out), err
	}
	if out, err := shell(`git init -q "$MANAPROOF_SOURCE"; cd "$MANAPROOF_SOURCE"
		for v in v1 v2; do echo $v >version; git add .; git -c user.name=test -c user.email=test@example.invalid commit -qm $v; git tag $v; done`, source, ""); err != nil {
		t.Skip("git makes no repository: ", out)
	}
	for _, name := range []string{"github-actions.yml", "nightly-probe.yml"} {
		_, install := parse(t, string(testkit.Must(ci.FS.ReadFile(name))))
		install = "go() { cat version; }\n" + install
		if out, err := shell(install, source, "v1"); err != nil || out != "v1\n" {
			t.Errorf("%s: %v\n%s", name, err, out)
		}
		for _, values := range [][2]string{{"", "v1"}, {source, ""}} {
			if out, err := shell(install, values[0], values[1]); err == nil || !strings.Contains(out, "is not set") {
				t.Errorf("%s with %q: %v\n%s", name, values, err, out)
			}
		}
	}
}
