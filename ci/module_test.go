package ci_test

import (
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/mod/zip"
)

// `go install` fetches the module as a zip, which refuses some file names and leaves out links and nested modules.
func TestAModuleZipHoldsEveryEmbeddedFile(t *testing.T) {
	root, err := filepath.Abs("..")
	if err != nil {
		t.Fatal(err)
	}
	files, err := zip.CheckDir(root)
	if err != nil {
		t.Fatal(err)
	}
	list, err := exec.Command("go", "list", "-f", "{{range .EmbedFiles}}{{$.Dir}}/{{.}}\n{{end}}", "../...").Output()
	if err != nil || len(list) == 0 {
		t.Fatal("go list names no embedded file:", err)
	}
	for file := range strings.Lines(string(list)) {
		if file = filepath.Clean(strings.TrimSpace(file)); !slices.Contains(files.Valid, file) {
			t.Errorf("%s is left out", file)
		}
	}
}

func TestReleaseRefusesWhatIsNoTarget(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip(err)
	}
	out, err := exec.Command("sh", "release.sh", "out/archives").CombinedOutput()
	if err == nil || !strings.Contains(string(out), "out/archives is no OS/ARCH") {
		t.Errorf("%v\n%s", err, out)
	}
}
