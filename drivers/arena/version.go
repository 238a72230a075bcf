package arena

import (
	"context"
	"fmt"
	"os/exec"
	"strings"

	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// VersionFile is the kind of version.txt.
var VersionFile = atomicfile.Kind{Name: "version.txt of the arena", Start: `build: .*\s+cards: `}

// Version is the text of version.txt: the build beside the git checkout in dir, so that results from a stale binary show
// as such. It is stale if the build is known to differ from a checkout of its own source.
func Version(ctx context.Context, env *gamelog.Env, dir string) (text string, stale bool) {
	git := func(args ...string) (string, error) {
		out, err := exec.CommandContext(ctx, "git", append([]string{"-C", dir, "--no-optional-locks"}, args...)...).Output()
		return strings.TrimSpace(string(out)), err
	}
	_, built, _ := strings.Cut(env.Build, "commit ")
	built, builtDirty := strings.CutSuffix(built, "-dirty")
	head, err := git("rev-parse", "HEAD")
	changes, _ := git("status", "--porcelain", "--untracked-files=no")
	checkout, verdict := fmt.Sprintf("commit %.12s", head), "the same"
	if changes != "" {
		checkout += "-dirty"
	}
	switch {
	case err != nil:
		checkout, verdict = "none", "unknown: this is no git checkout, or git is missing"
	case built == "":
		verdict = "unknown: the build has no commit"
	case !strings.HasPrefix(head, built):
		verdict = "different: the checkout does not have the build's commit, so it may be another project's"
		if _, err := git("cat-file", "-e", built+"^{commit}"); err == nil {
			verdict, stale = "different: the build is from another commit", true
		}
	case builtDirty || changes != "":
		verdict = "the same commit, but uncommitted changes may differ"
	}
	return fmt.Sprintf("build: %s\ncards: %s\ncheckout: %s\ncomparison: %s\n", env.Build, env.Pool.Hash(), checkout, verdict), stale
}
