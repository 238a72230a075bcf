package account

import (
	"path"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// Kind is how a set records a name.
type Kind uint8

// The kinds of record. Whether a Block is live is for the prover to say.
const (
	Missing Kind = iota // listed, and recorded nowhere
	Block
	LiveElsewhere
	Refused
	Declined
	Supplied // listed, and the binary has its block: a compiled one, or a single. It needs no record.
)

// String names the kind as messages do.
func (k Kind) String() string {
	return [...]string{"missing", "block", "LIVE-ELSEWHERE row", "REFUSED row", "DECLINED row", "supplied block"}[k]
}

// A Record is what a set holds for one name.
type Record struct {
	Name     string
	Kind     Kind
	File     string
	Line     int
	Detail   string       // the blocker, or why the card is declined
	Entry    *cards.Entry // the block, or the one that a LIVE-ELSEWHERE row resolves to
	Unproven *syntax.Row  // the block's UNPROVEN row, if it has one
}

// Books is the accounting of one set.
type Books struct {
	Set     *cards.Set
	List    *List           // nil if it has none, and then its records are its list
	Extract *oracle.Extract // nil if its names were compared with none
	Records []*Record       // one for each name, alphabetically
	Errors  diag.List       // not the load errors, which Set.Err has, nor the faults that Compare finds

	byName map[string]*Record
}

// Unfinished reports whether the set says that it is still being written.
func (b *Books) Unfinished() bool { return b.List != nil && b.List.Unfinished > 0 }

func isSupplied(e *cards.Entry) bool { return e.Set.IsCompiled() || e.IsSingle() }

// Entries returns the set's own blocks in the order of its files, and then the supplied ones.
func (b *Books) Entries() []*cards.Entry {
	entries := b.Set.Entries()
	for _, r := range b.Records {
		if r.Kind == Supplied {
			entries = append(entries, r.Entry)
		}
	}
	return entries
}

// Count returns how many records are of a kind.
func (b *Books) Count(kind Kind) (n int) {
	for _, r := range b.Records {
		if r.Kind == kind {
			n++
		}
	}
	return n
}

// Find returns the record of a full name, or nil.
func (b *Books) Find(name string) *Record { return b.byName[cards.Key(name)] }

// Books accounts for every name of a set.
func (a *Auditor) Books(set *cards.Set) (*Books, error) {
	extract, err := a.Extract(set.Name)
	if err != nil {
		return nil, err
	}
	b := &Books{Set: set, List: a.List(set), byName: map[string]*Record{}}
	for _, e := range set.Entries() {
		// The loader has reported a second block of one name.
		if b.Find(e.Name) == nil && e.Name != "" {
			b.record(&Record{Name: e.Name, Kind: Block, File: e.File, Line: e.Line, Entry: e})
		}
	}
	b.readRows(a.Pool)
	b.checkNotes(a.Pool)
	b.readDeclined(a.Pool)
	b.checkList(a.Pool)
	if extract != nil {
		b.checkExtract(extract, a.Oracle == nil)
	}
	slices.SortFunc(b.Records, func(x, y *Record) int { return strings.Compare(text.Fold(x.Name), text.Fold(y.Name)) })
	b.Errors.Sort()
	return b, nil
}

func (b *Books) record(r *Record) {
	if first := b.Find(r.Name); first != nil {
		b.Errors.Add(r.File, r.Line, "%q is in %s twice: as this %s, and as the %s at %s:%d", r.Name, b.Set.Name, r.Kind, first.Kind, first.File, first.Line).
			Note("Remove the one that is stale.")
		return
	}
	b.byName[cards.Key(r.Name)] = r
	b.Records = append(b.Records, r)
}

func (b *Books) readRows(pool *cards.Pool) {
	for i := range b.Set.Rows {
		row := &b.Set.Rows[i]
		r := &Record{Name: row.Name, File: row.File, Line: row.Line}
		switch {
		case row.Name == "":
			b.Errors.Add(row.File, row.Line, "this %s row names no card", row.Kind)
		case row.Kind == syntax.Unproven:
			b.unproven(row, pool)
		case row.Kind == syntax.LiveElsewhere:
			r.Kind, r.Entry = LiveElsewhere, b.follow(row, pool)
			b.record(r)
		default:
			if r.Kind, r.Detail = Refused, row.Detail; strings.Trim(row.Detail, ", ") == "" {
				b.Errors.Add(row.File, row.Line, "%q is REFUSED without a blocker", row.Name).Note("Write `# REFUSED %s -- <blocker>`.", row.Name)
			} else if e, ok := pool.FindFor(b.Set, row.Name); ok && e.Set != b.Set && e.Card != nil && !e.Set.IsCompiled() {
				b.Errors.Add(row.File, row.Line, "the REFUSED row of %q is stale: it has a block at %s:%d", row.Name, e.File, e.Line).
					Note("Write `# LIVE-ELSEWHERE %s -- %s`.", row.Name, e.File)
			}
			b.record(r)
		}
	}
}

// checkNotes finds the notes that name a card and can excuse nothing. A workspace's block may hide the card of an embedded one.
func (b *Books) checkNotes(pool *cards.Pool) {
	for _, note := range b.Set.Notes {
		switch e, found := pool.Find(note.Card); {
		case !found:
			b.Errors.Add(note.File, note.Line, "this EQUIVALENT note names %q, which is no compiled card", note.Card)
		case !e.Set.IsCompiled() && e.Set.Builtin == b.Set.Builtin:
			b.Errors.Add(note.File, note.Line, "%q has a block at %s:%d", note.Card, e.File, e.Line).
				Note("Move the note to just above it, and leave out the name.")
		}
	}
}

// namesFile reports whether a row's path, which may leave out leading folders, is that of a block's file or set.
func namesFile(written string, e *cards.Entry) bool {
	written = strings.ToLower(path.Clean(strings.ReplaceAll(written, `\`, "/")))
	written = strings.TrimPrefix(written, "../")
	file := "/" + strings.ToLower(e.File)
	return strings.HasSuffix(file, "/"+written) || written == e.Set.Name
}

func (b *Books) unproven(row *syntax.Row, pool *cards.Pool) {
	file, evidence := row.Target()
	e, _ := pool.FindFor(b.Set, row.Name)
	r := b.Find(row.Name)
	if r == nil && e != nil && e.Set == b.Set {
		r = b.Find(e.Name)
	}
	switch {
	case r == nil || r.Kind != Block:
		d := b.Errors.Add(row.File, row.Line, "the UNPROVEN row of %q is stale: %s has no block of that name", row.Name, b.Set.Name)
		if nearest, ok := pool.Nearest(row.Name); ok && e == nil {
			d.Note("Did you mean %q?", nearest)
		}
		return
	case r.Unproven != nil:
		b.Errors.Add(row.File, row.Line, "%q is UNPROVEN twice: here and at %s:%d", row.Name, r.Unproven.File, r.Unproven.Line)
		return
	case file == "" || evidence == "":
		b.Errors.Add(row.File, row.Line, "the UNPROVEN row of %q lacks its file or its evidence", row.Name).
			Note("Write `# UNPROVEN %s -- %s; <where it ran>`.", row.Name, r.File)
	case strings.EqualFold(path.Ext(file), ".cards") && !namesFile(file, r.Entry):
		b.Errors.Add(row.File, row.Line, "the UNPROVEN row of %q is stale: its block is in %s, not %s", row.Name, r.File, file)
	}
	r.Unproven = row
}

// follow resolves a LIVE-ELSEWHERE row, or reports it and returns nil.
func (b *Books) follow(row *syntax.Row, pool *cards.Pool) *cards.Entry {
	file, _ := row.Target()
	switch e, ok := pool.FindFor(b.Set, row.Name); {
	case !ok:
		b.Errors.Add(row.File, row.Line, "the LIVE-ELSEWHERE row of %q dangles: no set has a block of that name", row.Name)
	case e.Set == b.Set:
		// It is recorded twice, which the caller reports.
	case !namesFile(file, e):
		b.Errors.Add(row.File, row.Line, "the LIVE-ELSEWHERE row of %q dangles: the block is not in %q", row.Name, file).
			Note("Write `# LIVE-ELSEWHERE %s -- %s`.", e.Name, e.File)
	default:
		return e
	}
	return nil
}

func (b *Books) readDeclined(pool *cards.Pool) {
	rows, faults := readDeclined(b.Set)
	b.Errors = append(b.Errors, faults...)
	for _, row := range rows {
		if _, err := pool.Set(row.set); err != nil && !b.Set.Builtin {
			b.Errors.Add(DeclinedFile, row.line, "%v", err)
		} else if row.set == b.Set.Name && (!row.shipped || b.lacks(row.name)) {
			b.record(&Record{Name: row.name, Kind: Declined, File: DeclinedFile, Line: row.line, Detail: row.why})
		}
	}
}

// lacks reports whether a name may belong to the set and has no record yet.
func (b *Books) lacks(name string) bool {
	_, listed := b.List.Find(name)
	return b.Find(name) == nil && (listed || b.List == nil)
}

const recordHint = "Give it a block, a LIVE-ELSEWHERE or REFUSED row, or a row in " + DeclinedFile +
	". A set still being written has the line " + unfinishedMark + " in its " + cards.ListFile + "."

func (b *Books) checkList(pool *cards.Pool) {
	if b.List == nil {
		return
	}
	b.Errors = append(b.Errors, b.List.Errors...)
	var names []string
	for _, item := range b.List.Items {
		names = append(names, item.Name)
	}
	for _, r := range b.Records {
		if _, ok := b.List.Find(r.Name); !ok {
			d := b.Errors.Add(r.File, r.Line, "%q is not in %s", r.Name, b.List.File)
			if hint := text.DidYouMean(r.Name, names); hint != "" {
				d.Note("%s", hint)
			} else {
				d.Note("Add a line with its name, run `manaproof cards names %s`, or move it to its own set.", b.Set.Name)
			}
		}
	}
	for _, item := range b.List.Items {
		if b.Find(item.Name) != nil {
			continue
		}
		if e, ok := pool.FindFor(b.Set, item.Name); ok && isSupplied(e) && cards.SameName(e.Name, item.Name) {
			b.record(&Record{Name: item.Name, Kind: Supplied, File: b.List.File, Line: item.Line, Entry: e})
			continue
		}
		b.record(&Record{Name: item.Name, Kind: Missing, File: b.List.File, Line: item.Line})
		if !b.Unfinished() {
			b.Errors.Add(b.List.File, item.Line, "%q is missing from %s", item.Name, b.Set.Name).Note(recordHint)
		}
	}
}

// checkExtract compares the set's names with an extract's. One found under the set's name is the whole set. One that
// the user gives may be a sample or hold every card, so it is held to the set's names only where the two mostly coincide.
func (b *Books) checkExtract(extract *oracle.Extract, found bool) {
	var surplus []*Record
	for _, r := range b.Records {
		if card, ok := extract.Lookup(r.Name); ok {
			b.checkItem(card)
		} else {
			surplus = append(surplus, r)
		}
	}
	shared, ofSet := len(b.Records)-len(surplus), 0
	for i := range extract.Cards {
		if extract.Cards[i].Set == b.Set.Name {
			ofSet++
		}
	}
	if !found && 2*max(shared, ofSet) <= len(extract.Cards) {
		return
	}
	b.Extract = extract
	if !extract.Partial && (found || 2*shared > len(b.Records)) {
		for _, r := range surplus {
			b.Errors.Add(r.File, r.Line, "%q is in %s, but not in %s", r.Name, b.Set.Name, extract.File)
		}
	}
	complete := b.Count(Missing)+b.Count(Supplied) == 0 // the mark also says that supplied blocks may lack their proofs
	for _, name := range extract.Names() {
		if b.Find(name) != nil {
			continue
		}
		if complete = false; !b.Unfinished() {
			b.Errors.Add(b.firstFile(), 1, "%q is in %s, but missing from %s", name, extract.File, b.Set.Name).Note(recordHint)
		}
	}
	if complete && found && !extract.Partial && b.Unfinished() {
		b.Errors.Add(b.List.File, b.List.Unfinished, "%s is marked %s, but every name is accounted for", b.Set.Name, unfinishedMark).Note("Remove the line.")
	}
}

// firstFile is where a fault of the whole set is reported.
func (b *Books) firstFile() string {
	if b.List == nil && len(b.Set.Files) > 0 {
		return b.Set.Files[0]
	}
	return ListPath(b.Set.Dir)
}

func (b *Books) checkItem(card *oracle.Card) {
	item, _ := b.List.Find(card.Name)
	if item.Digest == "" {
		return
	}
	var part string
	_, current := item.reading(len(card.Faces))
	switch want := ItemOf(card); {
	case item.Digest != want.Digest:
		part = "header digest"
	case item.Hash != want.Hash:
		part = "text hash"
	case current && item.Cues != want.Cues:
		part = "words"
	default:
		return
	}
	b.Errors.Add(b.List.File, item.Line, "%s: the list and Oracle differ in its %s", card.Name, part).
		Note("`manaproof cards names %s` writes the list anew.", b.Set.Name)
}
