package atomicfile

import (
	"crypto/rand"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"
)

// A temporary file's name is tempPrefix and the tempLetters of rand.Text.
const (
	tempPrefix  = ".tmp-"
	tempLetters = 26
)

// createTemp returns a new file in dir that no sweep removes while it is open.
// Unlike os.CreateTemp, it gives the file these permissions, less the user's umask.
func createTemp(dir string, perm fs.FileMode) (*os.File, error) {
	for {
		name := filepath.Join(dir, tempPrefix+rand.Text()[:tempLetters])
		file, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, perm)
		if err != nil {
			return nil, err
		}
		if claim(file) {
			return file, nil
		}
		_ = file.Close() // another process's sweep has come between the two calls
	}
}

// swept holds the folders that this process has swept, since a listing for each file would be quadratic.
var swept sync.Map

// sweep removes the temporary files of writers that were killed.
func sweep(dir string) {
	if _, done := swept.LoadOrStore(dir, true); done {
		return
	}
	entries, _ := os.ReadDir(dir) // a later run tries again
	for _, e := range entries {
		letters, ok := strings.CutPrefix(e.Name(), tempPrefix)
		if ok && len(letters) == tempLetters && strings.Trim(letters, "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567") == "" && e.Type().IsRegular() {
			removeAbandoned(filepath.Join(dir, e.Name()))
		}
	}
}
