package main

import (
	"cmp"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/internal/atomicfile"
)

const (
	checkout = "../.."
	readme   = checkout + "/README.md"
	module   = "github.com/manaproof/manaproof"
)

func manualPages(t *testing.T) []string {
	pages, err := filepath.Glob(checkout + "/docs/*.md")
	if err != nil || len(pages) == 0 {
		t.Fatal("the manual has no pages", err)
	}
	return append(pages, readme)
}

func contentOf(t *testing.T, file string) string {
	t.Helper()
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

func TestManualLinks(t *testing.T) {
	link, contents := regexp.MustCompile(`\]\(([^):#\s]+)[^):]*\)`), contentOf(t, readme)
	for _, page := range manualPages(t) {
		if name := filepath.Base(page); page != readme && !strings.Contains(contents, "(docs/"+name+")") {
			t.Errorf("README.md doesn't list docs/%s", name)
		}
		for _, target := range link.FindAllStringSubmatch(contentOf(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), target[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}

// TestManualExamples runs the code blocks, as docs/contributing.md describes.
func TestManualExamples(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	fenced := regexp.MustCompile("(?ms)^```(\\w*) ?([^\n]*)\n(.*?)^```$")
	for _, page := range manualPages(t) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			r := &reader{t: t, dir: t.TempDir()}
			for i, block := range fenced.FindAllStringSubmatch(contentOf(t, page), -1) {
				r.follow(fmt.Sprint("example", i), block[1], block[2], block[3])
			}
		})
	}
}

// A reader follows one page, in a folder of its own.
type reader struct {
	t   *testing.T
	dir string
}

func (r *reader) follow(name, language, option, code string) {
	file, saved := strings.CutPrefix(option, "file=")
	switch {
	case saved:
		if r.write(file, code); language == "go" {
			r.makeModule()
		}
	case language == "console":
		r.session(code)
	case language == "sh":
		r.script(code)
	case language == "cards":
		r.write("cards/mine/"+name+".cards", code)
		r.run("manaproof cards check mine", 0)
	case language == "gherkin":
		r.play(name, code, option == "dry-run")
	case language == "yaml" && strings.Contains(code, "players:"):
		// The script is only read, since an answer that is never used fails a scenario.
		r.write("features/"+name+".yaml", code)
		steps := `Given the setup "` + name + ".yaml\"\nThen the game is not over\n"
		r.play(name, steps, true)
		position, _, _ := strings.Cut(code, "\nscript:")
		r.write("features/"+name+".yaml", position)
		r.play(name, steps, false)
	}
}

func (r *reader) write(file, content string) {
	if err := atomicfile.WriteFile(filepath.Join(r.dir, file), []byte(content)); err != nil {
		r.t.Fatal(err)
	}
}

// makeModule makes the folder a second module that depends on this checkout.
func (r *reader) makeModule() {
	root, err := filepath.Abs(checkout)
	if err != nil {
		r.t.Fatal(err)
	}
	requirements := strings.Replace(contentOf(r.t, checkout+"/go.mod"), module, "example.com/rules", 1)
	r.write("go.mod", fmt.Sprintf("%s\nrequire %s v0.0.0\nreplace %[2]s => %q\n", requirements, module, root))
	r.write("go.sum", contentOf(r.t, checkout+"/go.sum"))
}

// play runs a feature, a scenario or bare steps.
func (r *reader) play(name, code string, dry bool) {
	if !strings.Contains(code, "Scenario") {
		code = "Scenario: Example\n" + code
	}
	if !strings.Contains(code, "Feature:") {
		code = "Feature: Example\n" + code
	}
	file := "features/" + name + ".feature"
	r.write(file, code)
	if !dry && strings.Contains(code, "the log matches") {
		r.run("manaproof golden update "+file, 0)
	}
	r.run(fmt.Sprintf("manaproof test %s --dry-run=%t", file, dry), 0)
}

func (r *reader) session(code string) {
	for _, exchange := range strings.Split("\n"+code, "\n$ ")[1:] {
		lines := strings.Split(strings.TrimSpace(exchange), "\n")
		command, stated, _ := strings.Cut(lines[0], "# status ")
		status, err := strconv.Atoi(cmp.Or(stated, "0"))
		if err != nil {
			r.t.Fatal(err)
		}
		if folder, ok := strings.CutPrefix(command, "cd "); ok {
			r.dir = filepath.Join(r.dir, folder)
			continue
		}
		output := r.run(command, status)
		rest := output
		for _, line := range slices.DeleteFunc(lines[1:], func(line string) bool { return line == "..." }) {
			var found bool
			if _, rest, found = strings.Cut(rest, line); !found {
				r.t.Fatalf("%s doesn't print %q where the page says:\n%s", command, line, output)
			}
		}
	}
}

func (r *reader) run(command string, status int) string {
	cmd := exec.Command("sh", "-c", command)
	cmd.Dir = r.dir
	cmd.Env = append(os.Environ(), "MTG_RESOURCES="+filepath.Join(r.dir, "no-resources"), "GITHUB_ACTIONS=", "GOPROXY=off", "GOWORK=off")
	output, err := cmd.CombinedOutput()
	if cmd.ProcessState.ExitCode() != status {
		r.t.Fatalf("%s: want status %d, got %v\n%s", command, status, err, output)
	}
	return string(output)
}
