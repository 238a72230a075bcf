// Package atomicfile replaces a file whole or not at all.
package atomicfile

import (
	"bufio"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"
)

// WriteFile replaces the file at path with data, as Write does.
func WriteFile(path string, data []byte) error {
	return Write(path, func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	})
}

// Write replaces the file at path with what fill writes, making its folder if need be. After any error the old file
// is as it was. An existing file keeps its permissions, and a symbolic link keeps pointing at the file that it names.
func Write(path string, fill func(io.Writer) error) error {
	if err := replace(path, fill); err != nil {
		return fmt.Errorf("cannot write %s: %w", path, err)
	}
	return nil
}

func replace(path string, fill func(io.Writer) error) error {
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	old, statErr := os.Stat(path)
	if statErr == nil && !old.Mode().IsRegular() {
		return errors.New("it is not a regular file")
	}
	dir := filepath.Dir(path)
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return err
	}
	// Unlike os.CreateTemp, this gives a new file the permissions that the user's umask asks for.
	temp, err := os.OpenFile(filepath.Join(dir, ".tmp-"+rand.Text()), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return err
	}
	defer func() {
		// After a successful rename both calls find nothing to do.
		_ = temp.Close()
		_ = os.Remove(temp.Name())
	}()
	if statErr == nil {
		if err := temp.Chmod(old.Mode().Perm()); err != nil {
			return err
		}
	}
	buffered := bufio.NewWriter(temp)
	if err := fill(buffered); err != nil {
		return err
	}
	if err := errors.Join(buffered.Flush(), temp.Sync(), temp.Close()); err != nil {
		return err
	}
	return Rename(temp.Name(), path)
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
