package cards

import (
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/manaproof/manaproof/cardkit/english"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// An Entry is one block of a pool. Its Card is nil if it doesn't load.
// A pool reads a block just before it first hands the Entry out, which never changes after that.
type Entry struct {
	*syntax.Block
	Set *Set // nil for a fixture

	pool        *Pool
	clashes     []clash
	established bool // see CompiledCard

	parsing, judging, compiling sync.Once
	declared                    []string // the subtypes that it has and the rules don't list
	ownTerms                    terms
	unheld                      error // why the engine can't hold it
}

// A clash is a name that another block of the same rank has too.
type clash struct {
	name  string
	other *Entry
	first bool // this block had the name before the other
}

// Names returns the block's full name and, if it has several faces, the name of each.
func (e *Entry) Names() []string { return namesOf(e.Name) }

// ownNames is Names without that of an inset face, which may be another card's too.
func (e *Entry) ownNames() []string {
	return ownNamesOf(e.Name, strings.Contains(e.Name, "//") && e.HasInsetFace())
}

func ownNamesOf(full string, inset bool) []string {
	names := namesOf(full)
	if inset {
		return names[:len(names)-1]
	}
	return names
}

func namesOf(full string) []string { return appendNames(nil, full) }

func appendNames(names []string, full string) []string {
	names = append(names, full)
	if strings.Contains(full, "//") {
		for face := range strings.SplitSeq(full, "//") {
			names = append(names, strings.TrimSpace(face))
		}
	}
	return names
}

// UnprovenRow returns the UNPROVEN row that the block's set has for it, or nil.
func (e *Entry) UnprovenRow() *syntax.Row {
	if e.Set == nil {
		return nil
	}
	for i, row := range e.Set.Rows {
		if row.Kind == syntax.Unproven && slices.ContainsFunc(e.Names(), func(name string) bool { return SameName(name, row.Name) }) {
			return &e.Set.Rows[i]
		}
	}
	return nil
}

// Equivalents returns the block's EQUIVALENT notes. Those of a compiled block stand in any set, and name it.
func (e *Entry) Equivalents() []syntax.Note {
	if e.Set == nil || !e.Set.IsCompiled() {
		return e.NotesOf(syntax.Equivalent)
	}
	var notes []syntax.Note
	keys := keysOf(e.ownNames())
	for _, set := range e.pool.Sets {
		for _, note := range set.Notes {
			if slices.Contains(keys, Key(note.Card)) {
				notes = append(notes, note.Note)
			}
		}
	}
	return notes
}

func keysOf(names []string) []string {
	keys := make([]string, len(names))
	for i, name := range names {
		keys[i] = Key(name)
	}
	return keys
}

// parse does the part of loading that needs no other block.
func (e *Entry) parse() *Entry {
	e.parsing.Do(func() {
		e.Parse()
		if english.CompileBlock(e.Block); e.Card != nil {
			e.declared, _ = syntax.InventedSubtypes(e.Card)
		}
	})
	return e
}

// load reads the block, and rejects it if it clashes, uses a subtype that doesn't exist or is more than the engine can hold.
func (e *Entry) load() *Entry {
	e.judging.Do(func() {
		card := e.parse().Card
		e.checkNames()
		if card != nil {
			e.checkSubtypes(card)
		}
		if e.Card == nil || e.Set != nil && e.Set.Builtin { // the engine is known to hold what ships
			return
		}
		if err := e.compileAlone(); err != nil {
			e.Reject(e.At(e.Line, 0, "the engine can't hold %v", err).Note("Make the card smaller."))
		}
	})
	return e
}

// loadAll loads entries on all cores, and returns them.
func loadAll(entries []*Entry) []*Entry {
	const batch = 32
	var next atomic.Int64
	work := func() {
		for from := int(next.Add(batch)) - batch; from < len(entries); from = int(next.Add(batch)) - batch {
			for _, e := range entries[from:min(from+batch, len(entries))] {
				e.load()
			}
		}
	}
	var others sync.WaitGroup
	for range min(runtime.GOMAXPROCS(0)-1, len(entries)/batch) {
		others.Go(work)
	}
	work()
	others.Wait()
	return entries
}

// checkNames rejects both blocks of a name, since neither has the better right to it.
func (e *Entry) checkNames() {
	for _, name := range e.Names() {
		if Key(name) == fillerKey {
			e.Reject(e.At(e.Line, 0, "%q is the built-in card that fills libraries", name).Note("Choose another name."))
		}
	}
	for _, c := range e.clashes {
		if !c.first || len(e.Errors) == 0 {
			e.Reject(e.twice(c))
		}
	}
}

func (e *Entry) twice(c clash) *diag.Diagnostic {
	hint := fmt.Sprintf("Keep one block. A set that reprints the card says `# LIVE-ELSEWHERE %s -- %s`.", c.name, c.other.File)
	if e.Set == nil {
		hint = "Give the fixture a name of its own."
	}
	return e.At(e.Line, 0, "%q is defined twice: here and at %s:%d", c.name, c.other.File, c.other.Line).Note("%s", hint)
}

func (e *Entry) checkSubtypes(card *def.Card) {
	_, used := syntax.InventedSubtypes(card)
	for _, n := range used {
		if key := text.Fold(n.Text); !e.declares(key) && !e.pool.HasSubtype(key) {
			hint := text.DidYouMean(n.Text, append(syntax.RealSubtypes(), syntax.Words(def.KindSelector)...))
			if hint == "" {
				hint = "A subtype of your own needs a card or a token that has it."
			}
			e.Reject(e.At(int(n.Line), int(n.Column), "unknown subtype `%s`", n.Text).Note("%s", hint))
		}
	}
}

func (e *Entry) declares(subtype string) bool { return holdsFolded(e.parse().declared, subtype) }

func holdsFolded(words []string, key string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return text.Fold(word) == key })
}

func definitions(entries []*Entry) []*def.Card {
	cards := make([]*def.Card, 0, len(entries))
	for _, e := range entries {
		if e.Card != nil {
			cards = append(cards, e.Card)
		}
	}
	return cards
}

var emptyDB = sync.OnceValue(func() *engine.DB { return compile(nil) })
