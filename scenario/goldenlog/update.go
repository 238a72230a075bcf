package goldenlog

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/sebdah/goldie/v2"

	"github.com/manaproof/manaproof/internal/atomicfile"
)

// UpdateAsked reports whether the test binary was given goldie's -update flag. GOLDIE_UPDATE doesn't count: left in
// a shell, it would make every wrong log pass.
func UpdateAsked() (asked bool) {
	flag.Visit(func(f *flag.Flag) { asked = asked || f.Name == "update" && f.Value.String() == "true" })
	return asked
}

// InCI reports whether a continuous-integration service runs this process, by the variables that those set.
func InCI() bool {
	return slices.ContainsFunc([]string{"CI", "GITHUB_ACTIONS", "TF_BUILD", "JENKINS_URL", "TEAMCITY_VERSION"}, func(name string) bool {
		return !slices.Contains([]string{"", "0", "false"}, strings.ToLower(os.Getenv(name)))
	})
}

// Update has goldie write the log, unless the file holds it already, and reports whether it did.
func (f File) Update(t testing.TB, log string) (bool, error) {
	if old, err := f.Read(); err == nil && old == log {
		return false, nil
	}
	if err := f.changeable("written"); err != nil {
		return false, err
	}
	// Under -clean goldie deletes the folder that it writes in, so it gets one of its own. That is outside the workspace,
	// where a kill would leave it for ever.
	const name = "log"
	stage := t.TempDir()
	if err := goldie.New(t, goldie.WithFixtureDir(stage), goldie.WithNameSuffix("")).Update(t, name, []byte(log)); err != nil {
		return false, err
	}
	written, err := os.ReadFile(filepath.Join(stage, name))
	if err == nil {
		err = atomicfile.WriteFile(f.Disk, written)
	}
	return err == nil, err
}

// changeable fails for a file that is embedded, or that its owner has made read-only.
func (f File) changeable(verb string) error {
	if f.Disk == "" {
		return fmt.Errorf("%s is built in, and cannot be %s", f.Path, verb)
	}
	if info, err := os.Stat(f.Disk); err == nil && info.Mode().Perm()&0o200 == 0 {
		return fmt.Errorf("%s is read-only, and cannot be %s", f.Path, verb)
	}
	return nil
}
