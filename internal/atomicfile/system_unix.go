//go:build unix

package atomicfile

import (
	"errors"
	"io/fs"
	"os"

	"golang.org/x/sys/unix"
)

func flock(file *os.File) error { return unix.Flock(int(file.Fd()), unix.LOCK_EX|unix.LOCK_NB) }

// claim locks an open file or folder, and reports whether it is still under its name. On a file system without locks
// every claim succeeds.
func claim(file *os.File) bool {
	if errors.Is(flock(file), unix.EWOULDBLOCK) {
		return false
	}
	opened, errOpened := file.Stat()
	named, errNamed := os.Stat(file.Name())
	return !errors.Is(errNamed, fs.ErrNotExist) && (errOpened != nil || errNamed != nil || os.SameFile(opened, named))
}

// tryLock returns what holds a folder's lock until it is closed, or nil if that is to be tried again.
func tryLock(dir string) (*os.File, error) {
	folder, err := os.Open(dir)
	switch {
	case errors.Is(err, fs.ErrNotExist): // its last holder has removed it
		return nil, nil
	case err != nil:
		return nil, err
	case !claim(folder):
		return nil, folder.Close()
	}
	return folder, nil
}

func removeAbandoned(path string) {
	file, err := os.OpenFile(path, os.O_WRONLY, 0)
	if err != nil {
		return
	}
	if flock(file) == nil {
		_ = os.Remove(path)
	}
	_ = file.Close()
}

// install renames a file before it closes it, so that it is claimed for as long as it has its temporary name.
func install(temp *os.File, path string) error {
	if err := Rename(temp.Name(), path); err != nil {
		return err
	}
	return temp.Close()
}
