package main

import (
	"os"
	"path"
	"path/filepath"
	"runtime/debug"
	"strings"

	gomodule "golang.org/x/mod/module"
	"golang.org/x/mod/semver"

	"github.com/manaproof/manaproof/ci"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/starter"
)

// workflowFile is the workflow for a workspace in dir. GitHub reads workflows only at the root of a repository, so
// it goes there. A workspace in a subfolder has its folder in the file's name, which leaves room for others.
func workflowFile(dir string, gate ci.Gate) (starter.File, error) {
	up, below, err := placeInRepository(dir)
	if err != nil {
		return starter.File{}, err
	}
	name := rootName
	if gate.Workspace = below; below != "." {
		name += "-" + text.Slug(strings.ReplaceAll(below, "/", " "))
	}
	content, err := gate.Workflow()
	return starter.File{Path: path.Join(up, ".github/workflows", name+".yml"), Content: content, Optional: true}, err
}

// placeInRepository returns the ways from dir up to the root of its git repository, and back down, with slashes.
// A folder that is in no repository is taken for the root of one to come.
func placeInRepository(dir string) (up, below string, err error) {
	root, err := filepath.Abs(dir)
	if err != nil {
		return "", "", err
	}
	for up, below = ".", "."; ; root = filepath.Dir(root) {
		if _, err := os.Lstat(filepath.Join(root, ".git")); err == nil {
			return up, below, nil
		}
		if root == filepath.Dir(root) {
			return ".", ".", nil
		}
		up, below = path.Join(up, ".."), path.Join(filepath.Base(root), below)
	}
}

// sourceVersion is the commit or tag that git knows this build by, or "". Info may be nil.
func sourceVersion(info *debug.BuildInfo) string {
	if info == nil {
		return ""
	}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.revision" {
			return setting.Value
		}
	}
	if commit, err := gomodule.PseudoVersionRev(info.Main.Version); err == nil {
		return commit
	}
	return semver.Canonical(info.Main.Version)
}
