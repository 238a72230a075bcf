// Package resources finds the downloads that may not be shipped: the Comprehensive Rules and Oracle extracts.
package resources

import (
	"cmp"
	"os"
	"path/filepath"
	"strings"
)

// Variable is the environment variable that names the folder.
const Variable = "MTG_RESOURCES"

// A Dir is the folder of downloads. It need not exist.
type Dir string

// Find returns the folder named by flag, else by MTG_RESOURCES, else "manaproof" in the user's cache folder.
func Find(flag string) Dir {
	if named := cmp.Or(flag, os.Getenv(Variable)); named != "" {
		return Dir(named)
	}
	cache, err := os.UserCacheDir()
	if err != nil {
		cache = ".cache" // an account with no home folder, as in some containers
	}
	return Dir(filepath.Join(cache, "manaproof"))
}

// Rules is the path of the Comprehensive Rules.
func (d Dir) Rules() string { return filepath.Join(string(d), "rules", "MagicCompRules.txt") }

// Extract is the path of a set's Oracle extract. A gzipped one has ".gz" after that.
func (d Dir) Extract(set string) string {
	return filepath.Join(string(d), "cards", strings.ToLower(set)+"-oracle.json")
}

// Sets lists the sets whose extracts the folder has.
func (d Dir) Sets() (sets []string) {
	files, _ := os.ReadDir(filepath.Dir(d.Extract("any"))) // a folder that can't be listed has none
	for _, file := range files {
		if set, ok := strings.CutSuffix(strings.TrimSuffix(file.Name(), ".gz"), "-oracle.json"); ok {
			sets = append(sets, set)
		}
	}
	return sets
}
