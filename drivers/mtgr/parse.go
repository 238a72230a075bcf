package mtgr

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"

	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/gamelog"
)

// MaxBestOf is the longest match.
const MaxBestOf = 99

// Load reads the record at path. Check says whether it makes sense.
func Load(path string) (*Record, error) {
	content, err := text.ReadFile(path, text.MaxSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, content)
}

// Parse reads the decoded text of a record, which messages call file.
func Parse(file, content string) (*Record, error) {
	p := parser{Record: &Record{file: file}, seen: map[string]bool{}, verbs: verbWords(), causes: causeWords()}
	p.heading = &p.Heading
	for line := range strings.Lines(content) {
		p.number++
		if line = strings.TrimSpace(text.Plain(line)); line == "" || line[0] == ';' {
			continue
		}
		if err := p.read(line); err != nil {
			return nil, diag.New(file, p.number, "%w", err).WithSource(line)
		}
	}
	switch {
	case p.game == nil:
		return nil, diag.New(file, max(p.number, 1), "the record has no game")
	case p.section != afterEnd:
		return nil, diag.New(file, p.number, `the record is cut off: game %d has no "End" line`, p.game.Number)
	}
	return p.Record, nil
}

// A section is a part of a game. They come in this order.
type section uint8

const (
	inHeaders section = iota
	inMain
	inSideboard
	inCommanders
	afterOwnList
	afterLists
	inCards
	inEvents
	afterEnd
)

type parser struct {
	*Record
	verbs, causes []string
	number        int // of the line
	game          *Game
	heading       *Heading
	seen          map[string]bool // the heading's keys
	section       section
	hidden        int // the opponents whose lists have been read
}

func (p *parser) read(line string) error {
	if line[0] == '[' {
		return p.header(line)
	}
	if p.game == nil {
		return fmt.Errorf("a record starts with headers, such as [Format %q], and a game with [Game \"1\"]", Format)
	}
	w := &words{rest: line}
	if p.section == inHeaders {
		if err := p.require("format", "perspective", "p0", "p1", "chooser", "choice", "result", "reason"); err != nil {
			return err
		}
	}
	own := gamelog.Seat(p.game.Perspective)
	switch first, isCount := w.peek(), unicode.IsDigit(rune(line[0])); {
	case p.section == inHeaders:
		p.expect(w, "Deck", own)
		if p.section = afterOwnList; w.more() {
			w.pick("a mark for a list", unknownWord)
		} else {
			p.section, p.game.List = inMain, new(List)
		}
	case p.section == inMain && isCount:
		p.game.List.Main = append(p.game.List.Main, w.copies())
	case p.section == inMain:
		p.expect(w, "Sideboard", own)
		p.section = inSideboard
	case p.section == inSideboard && isCount:
		p.game.List.Sideboard = append(p.game.List.Sideboard, w.copies())
	case p.section == inSideboard && first == "commander":
		p.expect(w, "Commander", own)
		p.section = inCommanders
	case p.section == inCommanders && isCount:
		p.game.List.Commanders = append(p.game.List.Commanders, w.copies())
	case p.section <= afterOwnList:
		others := p.game.opponents()
		p.expect(w, "Deck", gamelog.Seat(others[p.hidden]), hiddenWord)
		if p.hidden, p.section = p.hidden+1, afterOwnList; p.hidden == len(others) {
			p.hidden, p.section = 0, afterLists
		}
	case p.section == afterLists:
		p.expect(w, "Cards")
		p.section = inCards
	case p.section == afterEnd:
		return errors.New(`only another game can follow "End"`)
	case first == "end":
		p.expect(w, "End")
		p.section = afterEnd
	case first == "opening" || first == "turn":
		p.step(w)
	case p.section == inCards:
		p.instance(w)
	default:
		p.event(w)
	}
	return w.finish()
}

func (p *parser) expect(w *words, wanted ...string) {
	for _, word := range wanted {
		if !w.more() || !strings.EqualFold(w.next(word), word) {
			w.failf("this line should be %q", strings.Join(wanted, " "))
		}
	}
}

func (p *parser) require(keys ...string) error {
	named := []engine.Player{p.heading.Perspective, p.heading.Result.Winner(), engine.Player(max(len(p.heading.Players)-1, 0))}
	if g := p.game; g != nil {
		named = append(named, g.Chooser, g.Starter())
	}
	last := slices.Max(slices.DeleteFunc(named, func(seat engine.Player) bool { return seat == engine.NoPlayer }))
	for _, key := range append(keys, gamelog.SeatNames(int(last)+1)...) {
		if key = strings.ToLower(key); !p.seen[key] {
			return fmt.Errorf("the headers above lack %q", key)
		}
	}
	if g := p.game; g != nil && g.Choice == Draw && g.multiplayer() {
		return errors.New(`with three or more players the choice is "play", "none", or the seat that starts`)
	}
	return nil
}

func (p *parser) header(line string) error {
	inner, closed := strings.CutSuffix(line[1:], "]")
	w := &words{rest: inner}
	key := w.next("a key")
	value := w.text("the value")
	if w.finish() != nil || !closed || strings.ContainsFunc(key, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r) }) {
		return errors.New(`a header is written [Key "value"], with letters and digits as its key`)
	}
	w.rest = value
	folded := strings.ToLower(key)
	switch {
	case folded == "game":
		return p.begin(w)
	case p.section != inHeaders:
		return errors.New("a game's headers come before its lists")
	case p.seen[folded]:
		return fmt.Errorf("there is already a header %q", key)
	case len(p.seen) == 0 && p.game == nil:
		p.heading.line = p.number
	}
	p.seen[folded] = true
	p.setHeader(folded, Header{key, value}, w)
	return w.finish()
}

func (p *parser) setHeader(key string, h Header, w *words) {
	seat, notSeat := gamelog.ParseSeat(key)
	seats := gamelog.SeatNames(engine.MaxPlayers)
	switch g := p.game; {
	case key == "perspective":
		p.heading.Perspective = w.seat(engine.MaxPlayers)
	case key == "result":
		p.heading.Result = Outcome(w.pick("a result", append(seats, string(Drawn), string(NoResult))...))
	case key == "bestof" && g == nil:
		p.BestOf = w.number("BestOf", 1, MaxBestOf)
	case key == "chooser" && g != nil:
		g.Chooser = w.seat(engine.MaxPlayers)
	case key == "choice" && g != nil:
		g.Choice = Choice(w.pick("a choice", append([]string{string(Play), string(Draw), string(NoChoice)}, seats...)...))
	case key == "reason" && g != nil:
		var known []string
		for _, e := range endings {
			known = append(known, string(e.reason))
		}
		g.Reason = Reason(w.pick("a reason", known...))
	case key == "format":
		if w.rest = ""; !strings.EqualFold(h.Value, Format) {
			w.failf("this build reads the format %q, not %.40q", Format, h.Value)
		}
	case notSeat == nil:
		for len(p.heading.Players) <= int(seat) {
			p.heading.Players = append(p.heading.Players, "")
		}
		p.heading.Players[seat], w.rest = h.Value, ""
	default:
		p.heading.Extra, w.rest = append(p.heading.Extra, h), ""
	}
}

func (p *parser) begin(w *words) error {
	switch {
	case p.game == nil && len(p.seen) > 0:
		if err := p.require("format", "perspective", "p0", "p1", "bestof", "result"); err != nil {
			return err
		}
	case p.game != nil && p.section != afterEnd:
		return fmt.Errorf(`game %d has no "End" line`, p.game.Number)
	case p.game != nil && p.BestOf == 0:
		return errors.New("a record of several games starts with a match header")
	}
	p.game = &Game{Number: w.number("a game's number", 1, 2*MaxBestOf), Heading: Heading{line: p.number}}
	p.Games, p.heading, p.seen, p.section = append(p.Games, p.game), &p.game.Heading, map[string]bool{}, inHeaders
	return w.finish()
}

func (w *words) copies() Copies {
	return Copies{w.number("a count", 1, deck.MaxCards), w.text("a card's name")}
}

func (p *parser) instance(w *words) {
	if id, want := w.id(), len(p.game.Cards)+1; id != want {
		w.failf("a game's instance ids run from #1 without a gap, so this one is #%d", want)
	}
	p.game.Cards = append(p.game.Cards, Instance{Player: w.seat(len(p.game.Players)), Kind: engine.ObjectKind(w.oneOf("a kind of object", kindWords[:])), Name: w.text("a name"), line: p.number})
}

func (p *parser) step(w *words) {
	s := Step{line: p.number}
	if strings.EqualFold(w.next(""), "turn") {
		steps := make([]string, len(def.StepNames))
		for i := range steps {
			steps[i] = stepWord(def.Step(i))
		}
		s.Turn, s.Active, s.Step = int32(w.number("a turn", 1, math.MaxInt32)), w.seat(len(p.game.Players)), def.Step(w.oneOf("a step", steps))
	}
	p.game.Steps, p.section = append(p.game.Steps, s), inEvents
}

var eventKeys = []string{"amount", "outside", "from", "to", "cause", "by", "with", "note"}

func (p *parser) event(w *words) {
	e := Event{Subject: p.ref(w), Verb: w.pick("a verb", p.verbs...), line: p.number}
	if w.more() && !slices.Contains(eventKeys, w.peek()) {
		e.Object = p.ref(w)
	}
	for given := map[string]bool{}; w.more(); {
		key := w.pick("a key of an event", eventKeys...)
		if given[key] {
			w.failf("%q is given twice", key)
		}
		switch given[key] = key != "with"; key {
		case "amount":
			e.Amount = int32(w.number("an amount", math.MinInt32, math.MaxInt32))
		case "outside":
			e.Outside = w.pick("a place outside the game", sideboard, "collection")
		case "from":
			e.From = w.zone()
		case "to":
			e.To = w.zone()
		case "cause":
			e.Cause = w.pick("a cause", p.causes...)
		case "by":
			e.By = p.ref(w)
		case "with":
			e.With = append(e.With, p.ref(w))
		case "note":
			e.Note = w.text("a note")
		}
	}
	last := &p.game.Steps[len(p.game.Steps)-1]
	last.Events = append(last.Events, e)
}

func (w *words) zone() def.Zone {
	zones := def.ZoneNames
	zones[def.Nowhere], zones[def.Sideboard] = "", ""
	if w.peek() == sideboard {
		w.failf(`the sideboard is not a zone (CR 400.11): write "%s outside sideboard"`, arrives)
	}
	return def.Zone(w.oneOf("a zone", zones[:]))
}

func (p *parser) ref(w *words) Ref {
	if !w.more() || w.rest[0] != '"' {
		seats := len(p.game.Players)
		i := w.oneOf(`a player or an object such as "Name"#1`, append(gamelog.SeatNames(seats), hiddenWord, nothingWord))
		if i < seats {
			return PlayerRef(engine.Player(i))
		}
		return [...]Ref{Hidden, Nothing}[i-seats]
	}
	name, id := w.text("a name"), w.id()
	switch {
	case w.err != nil:
	case id > len(p.game.Cards):
		w.failf("#%d is not in this game's card table", id)
	case p.game.Cards[id-1].Name != name:
		w.failf("the card table has #%d as %.80q, not %.80q", id, p.game.Cards[id-1].Name, name)
	}
	return Ref(id)
}
