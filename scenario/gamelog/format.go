package gamelog

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/cards/deck"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

const (
	// Version is the number of the format that is written and read.
	Version = 1
	// MaxSize is a limit on a log, in bytes: some hundreds of thousands of choices.
	MaxSize = text.MaxSize

	heading = "manaproof game, format "
)

type setting struct {
	name string
	on   *bool
}

func (l *Log) settings() []setting {
	return []setting{{"auto-mana", &l.AutoMana}, {"order-graveyards", &l.OrderGraveyards}, {"discreet", &l.Discreet}, {"commander", &l.Commander}}
}

// String is the text of the saved log.
func (l *Log) String() string {
	var b strings.Builder
	line := func(when bool, format string, args ...any) {
		if when {
			fmt.Fprintf(&b, format+"\n", args...)
		}
	}
	line(true, "%s%d", heading, Version)
	line(l.Build != "", "build %s", l.Build)
	line(l.Pool != "", "pool %s", l.Pool)
	line(len(l.Decks) != LeastPlayers, "players %d", len(l.Decks))
	line(true, "seed %d", l.Seed)
	line(!l.Chooses, "first %s", Seat(l.First))
	line(l.Chooses, "chooser %s", Seat(l.First))
	for _, s := range l.settings() {
		line(*s.on, "setting %s", s.name)
	}
	for p, d := range l.Decks {
		list := func(key string, entries []deck.Entry) {
			for _, e := range entries {
				line(true, "%s %s %d %s", key, Seat(engine.Player(p)), e.Count, e.Name)
			}
		}
		main, sideboard, commanders := d.Main, d.Sideboard, []deck.Entry(nil)
		if l.Commander {
			main, sideboard = d.WithoutCommanders()
			commanders = d.Commanders
		}
		list("commander", commanders)
		list("deck", main)
		list("sideboard", sideboard)
	}
	for _, a := range l.Actions {
		line(true, "%s", FormatAction(a))
	}
	line(true, "end %d %016x", len(l.Actions), l.Digest)
	return b.String()
}

// File is the kind of a saved log.
var File = atomicfile.Kind{Name: "game log", Start: `(#.*\s*)*` + heading}

// Save writes the log of a game that nobody is playing. It replaces no file but a log.
func (l *Log) Save(path string) error { return File.WriteFile(path, []byte(l.String())) }

// SavePrivately is Save for a game that may go on, whose seed other users must not read.
func (l *Log) SavePrivately(path string) error {
	return File.Private().WriteFile(path, []byte(l.String()))
}

// Load reads the log at path.
func Load(path string) (*Log, error) {
	content, err := text.ReadFile(path, MaxSize)
	if err != nil {
		return nil, err
	}
	return Parse(path, content)
}

// Parse reads the decoded text of a log, which messages call file.
func Parse(file, content string) (*Log, error) {
	r := reader{Log: &Log{file: file}, seen: map[string]bool{}}
	r.seat(LeastPlayers)
	number, rest := 0, len(strings.TrimSpace(content))
	for line := range strings.Lines(content) {
		number, rest = number+1, rest-len(line)
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		if err := r.read(line, number); err != nil {
			d := diag.New(file, number, "%w", err).WithSource(line)
			if rest <= 0 && r.seen[heading] && !r.seen["end"] {
				d.Note("This is the last line, so the log may be cut off.")
			}
			return nil, d
		}
	}
	switch {
	case !r.seen[heading]:
		return nil, diag.New(file, 0, "this is no game log: it is empty")
	case !r.seen["end"]:
		return nil, diag.New(file, number, `the log is cut off: it has no "end" line`)
	case !r.seen["seed"] || !r.seen["first"]:
		return nil, diag.New(file, 0, `the log is damaged: it needs a "seed" line, and a "first" or a "chooser" line`)
	case !r.Commander && slices.ContainsFunc(r.Decks, func(d *deck.Deck) bool { return len(d.Commanders) > 0 }):
		return nil, diag.New(file, 0, `the log is damaged: it has a commander, and no line "setting commander"`)
	}
	return r.Log, nil
}

type reader struct {
	*Log
	seen  map[string]bool
	cards [engine.MaxPlayers]int
}

// seat adds empty decks up to this number.
func (r *reader) seat(players int) {
	for len(r.Decks) < players {
		r.Decks = append(r.Decks, &deck.Deck{File: r.file})
	}
}

func (r *reader) read(line string, number int) (err error) {
	if !r.seen[heading] {
		r.seen[heading] = true
		return checkHeading(line)
	}
	key, value, _ := strings.Cut(line, " ")
	if r.seen["end"] {
		return errors.New(`the log is damaged: it goes on after its "end" line`)
	}
	if key == "chooser" {
		key, r.Chooses = "first", true
	}
	if slices.Contains([]string{"build", "pool", "players", "seed", "first"}, key) {
		if r.seen[key] {
			return errors.New("the log is damaged: an earlier line already says this")
		}
		r.seen[key] = true
	}
	switch key {
	case "build":
		r.Build = value
	case "pool":
		r.Pool = value
	case "players":
		var players int
		if players, err = ParsePlayers(value); err == nil {
			r.seat(players)
		}
	case "seed":
		if r.Seed, err = strconv.ParseUint(value, 10, 64); err != nil {
			err = errors.New("the seed is not a whole number")
		}
	case "first":
		r.First, err = ParseSeatOf(value, len(r.Decks))
	case "setting":
		err = r.readSetting(value)
	case "deck", "sideboard", "commander":
		err = r.readCards(key, value, number)
	case "end":
		err = r.readEnd(value)
	default:
		var a engine.Action
		if _, err = ParseSeatOf(key, len(r.Decks)); err == nil {
			a, err = ParseAction(line)
		}
		r.Actions, r.lines = append(r.Actions, a), append(r.lines, number)
	}
	if err != nil {
		return fmt.Errorf("the log is damaged: %w", err)
	}
	return nil
}

func (r *reader) readSetting(name string) error {
	var names []string
	for _, s := range r.settings() {
		if s.name == name {
			*s.on = true
			return nil
		}
		names = append(names, s.name)
	}
	return cmp.Or(RefuseVariant(name), fmt.Errorf("the settings are %s", strings.Join(names, ", ")))
}

func checkHeading(line string) error {
	version, ok := strings.CutPrefix(line, heading)
	switch {
	case !ok:
		return fmt.Errorf("this is no game log: one starts with %q", heading+strconv.Itoa(Version))
	case version != strconv.Itoa(Version):
		return fmt.Errorf("the log has format %.20s, and this build reads format %d", version, Version)
	}
	return nil
}

func (r *reader) readCards(key, value string, number int) error {
	seat, rest, _ := strings.Cut(value, " ")
	digits, name, _ := strings.Cut(rest, " ")
	p, err := ParseSeatOf(seat, len(r.Decks))
	count, notNumber := strconv.Atoi(digits)
	switch {
	case err != nil || notNumber != nil || count < 1 || name == "":
		return errors.New("a line of a deck holds a player, a number and a name")
	case count > deck.MaxCards-r.cards[p]:
		return fmt.Errorf("a deck holds at most %d cards", deck.MaxCards)
	}
	r.cards[p] += count
	switch d, e := r.Decks[p], (deck.Entry{Name: name, Count: count, Line: number}); key {
	case "commander":
		d.AddCommander(e)
	case "sideboard":
		d.Sideboard = append(d.Sideboard, e)
	default:
		d.Main = append(d.Main, e)
	}
	return nil
}

func (r *reader) readEnd(value string) error {
	digits, digest, _ := strings.Cut(value, " ")
	count, errCount := strconv.Atoi(digits)
	var errDigest error
	r.Digest, errDigest = strconv.ParseUint(digest, 16, 64)
	switch {
	case cmp.Or(errCount, errDigest) != nil || len(digest) != 16:
		return errors.New("the last line holds the number of choices and a digest of 16 hexadecimal digits")
	case count != len(r.Actions):
		return fmt.Errorf("it should have %s, and has %d", text.Count(count, "choice"), len(r.Actions))
	}
	r.seen["end"] = true
	return nil
}
