package main

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/internal/atomicfile"
)

const (
	passingFile       = "passing.txt"
	disagreementsFile = "disagreements.tsv"
)

// readList reads lines of an id and, after a tab, perhaps a reason. A file that isn't there lists nothing.
func readList(folder, name string) (map[string]string, error) {
	data, err := os.ReadFile(filepath.Join(folder, name))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	list := map[string]string{}
	for line := range strings.Lines(strings.TrimPrefix(string(data), "\uFEFF")) {
		if id, reason, _ := strings.Cut(strings.TrimSpace(line), "\t"); id != "" && id[0] != '#' {
			list[id] = reason
		}
	}
	return list, nil
}

func writePassing(folder string, results []result) error {
	var ids []string
	for _, r := range results {
		if r.Verdict == passed {
			ids = append(ids, r.ID+"\n")
		}
	}
	slices.Sort(ids)
	return atomicfile.WriteFile(filepath.Join(folder, passingFile), []byte(strings.Join(ids, "")))
}

// checkPassing returns an error for each listed script that didn't pass.
func checkPassing(folder string, results []result) error {
	listed, err := readList(folder, passingFile)
	if err != nil {
		return err
	}
	if len(listed) == 0 {
		return fmt.Errorf("%s lists no script", filepath.Join(folder, passingFile))
	}
	var errs []error
	for _, r := range results {
		if _, ok := listed[r.ID]; ok && r.Verdict != passed {
			errs = append(errs, fmt.Errorf("%s no longer passes: %s: %s", r.ID, r.Verdict, r.Why))
		}
		delete(listed, r.ID)
	}
	for _, id := range slices.Sorted(maps.Keys(listed)) {
		errs = append(errs, fmt.Errorf("%s is listed as passing, and is not among the scripts", id))
	}
	return errors.Join(errs...)
}
