package mtgr

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

var kindWords = [...]string{engine.KindCard: "card", engine.KindToken: "token", engine.KindSpellCopy: "copy", engine.KindAbility: "ability", engine.KindEmblem: "emblem"}

const (
	hiddenWord  = "hidden"
	unknownWord = "unknown"
	nothingWord = "game" // the subject of what no player or object does
)

func stepWord(s def.Step) string { return strings.ReplaceAll(s.String(), " ", "-") }

// quote escapes what would end the text, and what a reader would take for a typed variant of something else.
func quote(s string) string {
	var b strings.Builder
	for _, r := range strconv.Quote(s) {
		if c := string(r); r >= utf8.RuneSelf && text.Plain(c) != c {
			b.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		} else {
			b.WriteRune(r)
		}
	}
	return strings.ReplaceAll(b.String(), "  ", ` \x20`)
}

// File is the kind of a saved record.
var File = atomicfile.Kind{Name: "match record", Start: `([;[].*\s*)*\[\W*(?i:format\W+manaproof mtgr)`}

// Save writes the record. It replaces no file but a record.
func (r *Record) Save(path string) error { return File.WriteFile(path, []byte(r.String())) }

// String is the text of the record.
func (r *Record) String() string {
	var w writer
	if r.BestOf > 0 {
		w.heading(&r.Heading, Header{"BestOf", strconv.Itoa(r.BestOf)}, Header{"Result", string(r.Result)})
	}
	for _, g := range r.Games {
		if w.Len() > 0 {
			w.WriteByte('\n')
		}
		w.game(g)
	}
	return w.String()
}

type writer struct{ strings.Builder }

func (w *writer) headers(list ...Header) {
	for _, h := range list {
		fmt.Fprintf(w, "[%s %s]\n", h.Key, quote(h.Value))
	}
}

func (w *writer) heading(h *Heading, own ...Header) {
	w.headers(Header{"Format", Format}, Header{"Perspective", gamelog.Seat(h.Perspective)})
	for p, name := range h.Players {
		w.headers(Header{gamelog.Seat(engine.Player(p)), name})
	}
	w.headers(own...)
	w.headers(h.Extra...)
}

func (w *writer) game(g *Game) {
	w.headers(Header{"Game", strconv.Itoa(g.Number)})
	w.heading(&g.Heading, Header{"Chooser", gamelog.Seat(g.Chooser)}, Header{"Choice", string(g.Choice)},
		Header{"Result", string(g.Result)}, Header{"Reason", string(g.Reason)})
	if seat := gamelog.Seat(g.Perspective); g.List == nil {
		fmt.Fprintf(w, "\nDeck %s %s\n", seat, unknownWord)
	} else {
		w.copies("\nDeck "+seat, g.List.Main)
		w.copies("Sideboard "+seat, g.List.Sideboard)
		if len(g.List.Commanders) > 0 {
			w.copies("Commander "+seat, g.List.Commanders)
		}
	}
	for _, p := range g.opponents() {
		fmt.Fprintf(w, "Deck %s %s\n", gamelog.Seat(p), hiddenWord)
	}
	w.WriteString("\nCards\n")
	for i, c := range g.Cards {
		fmt.Fprintf(w, "  #%d %s %s %s\n", i+1, gamelog.Seat(c.Player), kindWords[c.Kind], quote(c.Name))
	}
	w.WriteByte('\n')
	for _, s := range g.Steps {
		if s.Turn == 0 {
			w.WriteString("Opening\n")
		} else {
			fmt.Fprintf(w, "Turn %d %s %s\n", s.Turn, gamelog.Seat(s.Active), stepWord(s.Step))
		}
		for i := range s.Events {
			w.WriteString("  " + g.format(&s.Events[i]) + "\n")
		}
	}
	w.WriteString("End\n")
}

func (w *writer) copies(heading string, list []Copies) {
	w.WriteString(heading + "\n")
	for _, c := range list {
		fmt.Fprintf(w, "  %d %s\n", c.Count, quote(c.Name))
	}
}

func (g *Game) word(r Ref) string {
	switch p, isPlayer := r.Player(); {
	case isPlayer:
		return gamelog.Seat(p)
	case r == Hidden:
		return hiddenWord
	case r == Nothing:
		return nothingWord
	}
	return quote(g.Cards[r-1].Name) + "#" + strconv.Itoa(int(r))
}

func (g *Game) format(e *Event) string {
	words := []string{g.word(e.Subject), e.Verb}
	add := func(when bool, more ...string) {
		if when {
			words = append(words, more...)
		}
	}
	add(e.Object != Nothing, g.word(e.Object))
	add(e.Amount != 0, "amount", strconv.Itoa(int(e.Amount)))
	add(e.Outside != "", "outside", e.Outside)
	add(e.From != def.Nowhere, "from", e.From.String())
	add(e.To != def.Nowhere, "to", e.To.String())
	add(e.Cause != "", "cause", e.Cause)
	add(e.By != Nothing, "by", g.word(e.By))
	for _, r := range e.With {
		add(true, "with", g.word(r))
	}
	add(e.Note != "", "note", quote(e.Note))
	return strings.Join(words, " ")
}
