package atomicfile

import (
	"errors"
	"os"
	"path/filepath"
	"time"

	"golang.org/x/sys/windows"
)

// claim has nothing to do, since an open file can't be removed.
func claim(*os.File) bool { return true }

// tryLock returns what holds a folder's lock until it is closed, or nil if that is to be tried again.
// A folder can't be locked here, so it opens a file in it that nobody else may open, and that goes with its handle.
func tryLock(dir string) (*os.File, error) {
	path := filepath.Join(dir, ".manaproof-lock")
	name, err := windows.UTF16PtrFromString(path)
	if err != nil {
		return nil, err
	}
	handle, err := windows.CreateFile(name, windows.GENERIC_WRITE, 0, nil, windows.OPEN_ALWAYS, windows.FILE_FLAG_DELETE_ON_CLOSE, 0)
	if errors.Is(err, windows.ERROR_SHARING_VIOLATION) || errors.Is(err, windows.ERROR_DELETE_PENDING) {
		return nil, nil
	} else if err != nil {
		return nil, err
	}
	return os.NewFile(uintptr(handle), path), nil
}

// removeAbandoned spares a recent file, which may be closed and about to be renamed.
func removeAbandoned(path string) {
	if info, err := os.Stat(path); err == nil && time.Since(info.ModTime()) > time.Minute {
		_ = os.Remove(path)
	}
}

// install closes a file before it renames it, since an open one can't be renamed.
func install(temp *os.File, path string) error {
	if err := temp.Close(); err != nil {
		return err
	}
	return Rename(temp.Name(), path)
}
