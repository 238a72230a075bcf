package table

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/drivers/match"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

const (
	journalFormat    = "manaproof table 1"
	journalExtension = ".table"
	largestJournal   = 1 << 28 // bytes
)

// A journal is a table on disk: a heading and then a match's steps, a line of JSON each. It only grows, so a kill can
// leave no worse than half a last line, which was never acknowledged.
type journal struct {
	path  string
	size  int64
	steps int // those written
}

var journalFile = atomicfile.Kind{Name: "table journal", Start: `\{"Format":"` + journalFormat}

type heading struct {
	Format string
	Tokens []string
	Pool   string `json:",omitempty"` // the hash of the cards that the table was opened with
	Match  match.Config
}

func savedTables(dir string) (names []string, err error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, text.FileError(dir, err)
	}
	for _, e := range entries {
		if name, ok := strings.CutSuffix(e.Name(), journalExtension); ok && validName(name) {
			names = append(names, name)
		}
	}
	return names, nil
}

func createJournal(dir, name string, head heading) (*journal, error) {
	head.Format = journalFormat
	line, err := json.Marshal(head)
	if err != nil {
		return nil, err
	}
	j := &journal{path: filepath.Join(dir, name+journalExtension), size: int64(len(line)) + 1}
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return nil, err
	}
	return j, journalFile.Private().WriteFile(j.path, append(line, '\n')) // the tokens and the seed are for the host alone
}

func openJournal(dir, name string) (j *journal, head heading, steps []match.Step, err error) {
	j = &journal{path: filepath.Join(dir, name+journalExtension)}
	file, err := os.Open(j.path)
	if err != nil {
		return nil, head, nil, text.FileError(j.path, err)
	}
	defer func() { _ = file.Close() }()
	content, err := text.ReadBytes(j.path, file, largestJournal)
	if err != nil {
		return nil, head, nil, err
	}
	whole := content[:bytes.LastIndexByte(content, '\n')+1]
	lines := slices.Collect(bytes.Lines(whole))
	if len(lines) == 0 || json.Unmarshal(lines[0], &head) != nil || head.Format != journalFormat || slices.Contains(head.Tokens, "") ||
		len(head.Tokens) != len(head.Match.Decks) {
		return nil, head, nil, diag.New(j.path, 1, "this is no journal in the format %q", journalFormat)
	}
	steps = make([]match.Step, len(lines)-1)
	for i := range steps {
		if err := json.Unmarshal(lines[i+1], &steps[i]); err != nil {
			return nil, head, nil, diag.New(j.path, i+2, "the journal is damaged: %w", err)
		}
	}
	if j.size = int64(len(whole)); len(whole) < len(content) {
		err = os.Truncate(j.path, j.size)
	}
	return j, head, steps, err
}

// append returns once the steps are on the disk.
func (j *journal) append(steps []match.Step) error {
	if len(steps) == 0 {
		return nil
	}
	var lines bytes.Buffer
	encoder := json.NewEncoder(&lines)
	for _, s := range steps {
		if err := encoder.Encode(s); err != nil {
			return err
		}
	}
	file, err := os.OpenFile(j.path, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	if size, err := file.Seek(0, io.SeekEnd); err != nil || size != j.size {
		return errors.Join(fmt.Errorf("%s has been changed, perhaps by a second server", j.path), file.Close())
	}
	_, err = file.Write(lines.Bytes())
	j.size, j.steps = j.size+int64(lines.Len()), j.steps+len(steps)
	return errors.Join(err, file.Sync(), file.Close())
}
