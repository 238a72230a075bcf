// Package atomicfile replaces a file whole or not at all, and keeps writers out of each other's way.
package atomicfile

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// WriteFile replaces the file at path with data, as Write does.
func WriteFile(path string, data []byte) error { return Write(path, filler(data)) }

func filler(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// Write replaces the file at path with what fill writes, making its folder if need be. After any error the old file
// is as it was. An existing file keeps its permissions, and a symbolic link keeps pointing at the file that it names.
// A read-only file is not replaced.
func Write(path string, fill func(io.Writer) error) error {
	return cannotWrite(path, replace(path, fs.ModePerm, fill))
}

func cannotWrite(path string, err error) error {
	if err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func replaceable(old fs.FileInfo) error {
	switch {
	case !old.Mode().IsRegular():
		return errors.New("it is not a regular file")
	case old.Mode()&0o200 == 0:
		return errors.New("it is read-only")
	}
	return nil
}

// replace gives the file no permission beyond those allowed, at any moment.
func replace(path string, allowed fs.FileMode, fill func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	perm := 0o666 & allowed
	old, statErr := os.Stat(path)
	if statErr == nil {
		if err := replaceable(old); err != nil {
			return err
		}
		perm = old.Mode() & allowed
	}
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	sweep(dir)
	temp, err := createTemp(dir, perm)
	if err != nil {
		return err
	}
	defer func() {
		// After a successful rename both calls find nothing to do.
		_ = temp.Close()
		_ = os.Remove(temp.Name())
	}()
	if statErr == nil {
		if err := temp.Chmod(perm); err != nil { // the umask is for new files
			return err
		}
	}
	buffered := bufio.NewWriter(temp)
	if err := fill(buffered); err != nil {
		return err
	}
	if err := errors.Join(buffered.Flush(), temp.Sync()); err != nil {
		return err
	}
	return install(temp, path)
}

// Rename puts a finished file in its place. It tries for about a second on Windows, where a virus scanner or an editor
// can hold either file for a moment.
func Rename(from, to string) error {
	for wait := time.Millisecond; ; wait *= 2 {
		err := os.Rename(from, to)
		if err == nil || runtime.GOOS != "windows" || wait > time.Second/2 {
			return err
		}
		time.Sleep(wait)
	}
}

// Reserved reports whether Windows keeps this name for a device, so that no file or folder can have it, even with an ending.
// It errs on the safe side about digits.
func Reserved(name string) bool {
	return slices.Contains([]string{"con", "prn", "aux", "nul", "com", "lpt"}, strings.TrimRight(strings.ToLower(name), "0123456789"))
}
