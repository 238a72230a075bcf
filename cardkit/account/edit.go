package account

import (
	"bytes"
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/text"
)

const byteOrderMark = "\uFEFF"

// Edit replaces a text file of a workspace, atomically, with what change makes of its decoded text; a missing file is
// empty. A UTF-8 file keeps its byte-order mark and its line ends, and a file that doesn't change is not written.
// Edits of one folder take turns, also between processes.
func Edit(workspace, file string, change func(content string) (string, error)) error {
	path := filepath.Join(workspace, filepath.FromSlash(file))
	unlock, err := atomicfile.Lock(context.Background(), filepath.Dir(path))
	if err != nil {
		return err
	}
	defer unlock()
	raw, err := os.ReadFile(path)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return text.FileError(file, err)
	}
	old, err := text.Read(file, bytes.NewReader(raw), int64(len(raw))+1)
	if err != nil {
		return err
	}
	content, err := change(old)
	if err != nil || content == old {
		return err
	}
	if bytes.Contains(raw, []byte("\r\n")) {
		content = strings.ReplaceAll(content, "\n", "\r\n")
	}
	if bytes.HasPrefix(raw, []byte(byteOrderMark)) {
		content = byteOrderMark + content
	}
	return atomicfile.WriteFile(path, []byte(content))
}

// RemoveUnproven removes an UNPROVEN row from its file in a workspace. It finds the row by name, since the file may have changed.
func RemoveUnproven(workspace string, row syntax.Row) error {
	return Edit(workspace, row.File, func(content string) (string, error) {
		return strings.Join(slices.DeleteFunc(slices.Collect(strings.Lines(content)), func(line string) bool {
			found, ok := syntax.ParseRow(line)
			return ok && found.Kind == syntax.Unproven && cards.SameName(found.Name, row.Name)
		}), ""), nil
	})
}

// SetUnproven writes a block's UNPROVEN row above it, in place of any that its file has.
func SetUnproven(workspace string, e *cards.Entry, evidence string) error {
	if e.Set == nil || e.Set.Builtin {
		return fmt.Errorf("%q is not a card of the workspace", e.Name)
	}
	if evidence = text.Plain(evidence); evidence == "" {
		return fmt.Errorf("an UNPROVEN row for %q needs evidence of where it ran", e.Name)
	}
	row := syntax.Row{Kind: syntax.Unproven, Name: e.Name, Detail: e.File + "; " + evidence}.String() + "\n"
	return Edit(workspace, e.File, func(content string) (string, error) {
		file, lines := syntax.Parse(e.File, content, 1), slices.Collect(strings.Lines(content))
		for _, old := range file.Rows {
			if old.Kind == syntax.Unproven && cards.SameName(old.Name, e.Name) {
				lines[old.Line-1] = row
				return strings.Join(lines, ""), nil
			}
		}
		for _, block := range file.Blocks {
			if cards.SameName(block.Name, e.Name) {
				return strings.Join(slices.Insert(lines, block.Line-1, row), ""), nil
			}
		}
		return "", fmt.Errorf("%s no longer has a block for %q", e.File, e.Name)
	})
}

// WriteList writes a set's list in a workspace from its extract, marked unfinished if any name has no record.
// It returns how many names it lists, and how many of them have none.
func (a *Auditor) WriteList(workspace, name string) (names, missing int, err error) {
	set, err := a.Pool.Set(name)
	if err == nil && set.IsPrecious() {
		return 0, 0, fmt.Errorf("%s is a shipped set, and a folder of that name would replace it; make the folder's first .cards file yourself if you mean to", set.Name)
	}
	if err == nil && set.Builtin { // the workspace starts its own
		set = &cards.Set{Name: set.Name, Dir: set.Dir, FS: embed.FS{}}
	} else if err != nil {
		if name != text.Slug(name) {
			return 0, 0, fmt.Errorf("%q is not a set's code: write it in lower-case letters, digits and hyphens", name)
		}
		set = &cards.Set{Name: name, Dir: name, FS: cards.FS}
	}
	books, err := a.Books(set)
	if err != nil {
		return 0, 0, err
	}
	extract, _ := a.Extract(set.Name) // Books has read it
	if extract == nil {
		return a.writeMixedList(workspace, books)
	}
	for _, name := range extract.Names() {
		if r := books.Find(name); r == nil && !a.supplies(name) || r != nil && r.Kind == Missing {
			missing++
		}
	}
	return len(extract.Cards), missing, Edit(workspace, ListPath(set.Dir), func(string) (string, error) {
		return FormatList(set.Name, extract, missing > 0 || extract.Partial || slices.ContainsFunc(extract.Names(), books.lacksRecord)), nil
	})
}

func (a *Auditor) supplies(name string) bool {
	e, ok := a.Pool.Find(name)
	return ok && isSupplied(e)
}

func (b *Books) lacksRecord(name string) bool {
	r := b.Find(name)
	return r == nil || r.Kind == Missing || r.Kind == Supplied && b.Unfinished()
}

// writeMixedList lists a set that has no extract of its own: each of its cards as any extract at hand prints it.
// What the old list says of a card that none has is kept.
func (a *Auditor) writeMixedList(workspace string, books *Books) (names, missing int, err error) {
	set, found := books.Set, false
	items := make([]Item, len(books.Records))
	for i, r := range books.Records {
		card, err := a.Printed(r.Name, set.Name)
		if err != nil {
			return 0, 0, err
		}
		if card != nil {
			items[i], found = ItemOf(card), true
		} else if items[i], _ = books.List.Find(r.Name); items[i].Name == "" {
			items[i].Name = r.Name
		}
		if r.Kind == Missing {
			missing++
		}
	}
	if !found {
		return 0, 0, fmt.Errorf("no Oracle extract of %s is at hand: run `manaproof cards fetch %s`, or give --oracle", set.Name, set.Name)
	}
	return len(items), missing, Edit(workspace, ListPath(set.Dir), func(string) (string, error) {
		return formatItems(set.Name, items, missing > 0 || books.Count(Supplied) > 0 && books.Unfinished()), nil
	})
}
