package oracle

import (
	"bufio"
	"compress/gzip"
	"errors"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/resources"
	"github.com/manaproof/manaproof/internal/text"
)

// MaxSize limits an extract once unpacked, in bytes.
const MaxSize = 512 << 20

const faceSeparator = " // "

// prepareLayout is that of a card whose second face is a spell that it only copies. That face's name may be another card's.
const prepareLayout = "prepare"

// An Extract holds each name once, by its first printing in the file. Tokens, emblems and art cards are left out.
type Extract struct {
	File  string
	Cards []Card
	// Partial is whether the file is one page of a longer Scryfall list.
	Partial bool

	byName, byFace map[string]int
}

// Lookup finds a card by its full name or a face's, whatever the letter case and accents.
func (e *Extract) Lookup(name string) (*Card, bool) {
	key := text.Fold(name)
	i, ok := e.byName[key]
	if !ok {
		i, ok = e.byFace[key]
	}
	if !ok {
		return nil, false
	}
	return &e.Cards[i], true
}

// Names returns the full name of each card, in the file's order.
func (e *Extract) Names() []string {
	names := make([]string, len(e.Cards))
	for i := range e.Cards {
		names[i] = e.Cards[i].Name
	}
	return names
}

// add names the card after its faces, and keeps it unless it is a reprint.
func (e *Extract) add(card Card) {
	names := make([]string, len(card.Faces))
	for i := range card.Faces {
		names[i] = card.Faces[i].Name
	}
	if len(names) == 2 && names[0] == names[1] { // one card printed on both sides
		names, card.Faces = names[:1], card.Faces[:1]
	}
	if f := card.Faces; card.Layout == "adventure" && len(f) == 2 && strings.HasPrefix(f[0].TypeLine, "Land") && f[1].Cost == "" {
		f[0].Cost, f[1].Cost = "", f[0].Cost // an extract that splits the card's one cost by position gives it to the land
	}
	card.Name = strings.Join(names, faceSeparator)
	key := text.Fold(card.Name)
	if _, reprint := e.byName[key]; reprint {
		return
	}
	e.byName[key] = len(e.Cards)
	if len(names) > 1 {
		if card.Layout == prepareLayout {
			names = names[:1]
		}
		for _, name := range names {
			if _, taken := e.byFace[text.Fold(name)]; !taken {
				e.byFace[text.Fold(name)] = len(e.Cards)
			}
		}
	}
	e.Cards = append(e.Cards, card)
}

// Open reads a set's extract from the resources; the set "all" is every card. If there is none, the error is
// fs.ErrNotExist.
func Open(dir resources.Dir, set string) (*Extract, error) {
	path := dir.Extract(set)
	extract, err := ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		if extract, err := ReadFile(path + ".gz"); !errors.Is(err, fs.ErrNotExist) {
			return extract, err
		}
	}
	return extract, err
}

// ReadFile reads the extract at path, as Read does.
func ReadFile(path string) (*Extract, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, text.FileError(path, err)
	}
	defer f.Close() //nolint:errcheck // only read
	return Read(path, f)
}

// Read reads Scryfall cards (an array, a list object or one object a line) or an MTGJSON set file, plain or gzipped.
// Errors name file.
func Read(file string, r io.Reader) (*Extract, error) {
	buffered := bufio.NewReader(r)
	r = buffered
	if magic, _ := buffered.Peek(2); string(magic) == "\x1f\x8b" {
		unpacked, err := gzip.NewReader(buffered)
		if err != nil {
			return nil, diag.New(file, 0, "cannot unpack: %w", err)
		}
		r = unpacked
	}
	content, err := text.Read(file, r, MaxSize)
	if err != nil {
		return nil, err
	}
	e := &Extract{File: file, byName: map[string]int{}, byFace: map[string]int{}}
	if err := e.parse(content); err != nil {
		return nil, err
	}
	if len(e.Cards) == 0 {
		return nil, diag.New(file, 0, "the extract holds no cards").Note(expectedFormats)
	}
	return e, nil
}
