package main

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
)

const letters = "ABCD"

// The default deck, and how many cards stand in for a Commander deck, whose list the scripts don't give.
const (
	deckSize          = 71
	commanderDeckSize = 99
)

var deckCard = def.BasicLandNames[def.Red]

var zones = map[string]def.Zone{"BATTLEFIELD": def.Battlefield, "HAND": def.Hand, "LIBRARY": def.Library, "GRAVEYARD": def.Graveyard,
	"COMMAND": def.Command, "EXILED": def.Exile, "STACK": def.Stack}

// A library is the cards that can be played, and the printed text by which scripts name their abilities.
type library struct {
	pool    *cards.Pool
	printed *oracle.Extract
}

// A table is a script with all that its plays share.
type table struct {
	*script
	*phrasebook
	db      *engine.DB
	opening engine.Position
	aliases map[string]engine.Identity
}

// seat is a player's place in the turn order, which runs A, D, C, B.
func (s *script) seat(letter string) engine.Player {
	return engine.Player((s.Players - strings.Index(letters, letter)) % s.Players)
}

func (s *script) seatNames() []string {
	names := make([]string, s.Players)
	for _, letter := range strings.Split(letters[:s.Players], "") {
		names[s.seat(letter)] = letter
	}
	return names
}

func (s *script) has(verb, player string) bool {
	return slices.ContainsFunc(s.Calls, func(c call) bool { return c.verb == verb && c.player == player })
}

// lacks says which call or setting of a script can't be played.
func (s *script) lacks() error {
	switch {
	case s.Format != "duel" && s.Format != "free-for-all" && s.Format != "commander":
		return fmt.Errorf("the format %s", s.Format)
	case s.Range == "ONE" && s.Players > 3:
		return errors.New("a limited range of influence")
	case s.Format != "commander" && len(s.Decks)+len(s.Sideboards) > 0:
		return errors.New("a deck whose list isn't given")
	case !s.has("execute", ""):
		return errors.New("a script that plays no game")
	}
	begun := false
	for _, c := range s.Calls {
		setsUp := slices.Contains([]string{"addCard", "setLife", "removeAllCardsFromLibrary", "setFlipCoinResult", "setDieRollResult"}, c.verb)
		switch {
		case !c.known:
			return fmt.Errorf("the call %s", c.verb)
		case begun && setsUp:
			return fmt.Errorf("the call %s once the game has begun", c.verb)
		case !begun && strings.HasPrefix(c.verb, "assert"):
			return fmt.Errorf("the call %s before the game has begun", c.verb)
		}
		begun = begun || c.verb == "execute"
	}
	return nil
}

// cardName takes the printing and the alias off an added card's name.
func (l *library) cardName(written string) (name, alias string) {
	name, alias, _ = strings.Cut(written, "@")
	if set, rest, ok := strings.Cut(name, "-"); ok && set == strings.ToUpper(set) {
		if _, whole := l.printed.Lookup(name); !whole {
			name = rest
		}
	}
	return name, alias
}

// additions lists a script's added cards, with the commanders first and then player by player.
// A commander that can't be played is left out if no call mentions it and its text says nothing of where it waits.
func (l *library) additions(s *script) (added []call) {
	for _, letter := range s.seatNames() {
		for _, name := range s.Sideboards[letter] {
			printed, isCard := l.printed.Lookup(name)
			if _, err := l.pool.Lookup(name); err == nil || !isCard || slices.Contains(s.Cards, printed.Name) || strings.Contains(printed.String(), "command zone") {
				added = append(added, call{word: "COMMAND", player: letter, name: name, n: 1})
			}
		}
	}
	for _, c := range s.Calls {
		if c.verb == "addCard" {
			added = append(added, c)
		}
	}
	slices.SortStableFunc(added, func(a, b call) int { return cmp.Compare(a.player, b.player) })
	return added
}

// lay sets a script's table, or says what it lacks.
func (l *library) lay(s *script) (*table, error) {
	added, names, missing := l.additions(s), []string{deckCard}, []string(nil)
	for _, c := range added {
		name, _ := l.cardName(c.name)
		if _, err := l.pool.Lookup(name); err != nil && !slices.Contains(missing, strconv.Quote(name)) {
			missing = append(missing, strconv.Quote(name))
		}
		names = append(names, name)
	}
	if len(missing) > 0 {
		return nil, fmt.Errorf("the card %s", strings.Join(missing, ", "))
	}
	if err := s.lacks(); err != nil {
		return nil, err
	}
	t := &table{script: s, db: l.pool.DBFor(names...), aliases: map[string]engine.Identity{}}
	t.phrasebook = newPhrasebook(t.db, l.printed, names)
	t.opening = engine.Position{Commander: s.Format == "commander", Players: slices.Repeat([]engine.PlayerPosition{{Life: s.Life}}, s.Players)}
	for _, c := range s.Calls {
		switch {
		case c.verb == "setLife":
			t.opening.Players[s.seat(c.player)].Life = c.n
		case c.verb == "setDieRollResult":
			t.opening.Chances = append(t.opening.Chances, engine.Chance(c.n))
		case c.verb == "setFlipCoinResult" && c.is:
			t.opening.Chances = append(t.opening.Chances, engine.FlipWon)
		case c.verb == "setFlipCoinResult":
			t.opening.Chances = append(t.opening.Chances, engine.FlipLost)
		}
	}
	// A shuffle may give any order. This one has the likeliest draws: the deck's own cards lie above those added, unless they are fewer.
	shuffled := !s.has("skipInitShuffling", "")
	above := func(letter string) bool {
		count := 0
		for _, c := range added {
			if c.player == letter && zones[c.word] == def.Library {
				count += int(c.n)
			}
		}
		return shuffled && count < deckSize
	}
	t.dealDecks(above)
	isLibrary := func(c call) bool { return zones[c.word] == def.Library }
	topFirst := slices.DeleteFunc(slices.Clone(added), func(c call) bool { return !isLibrary(c) })
	slices.Reverse(topFirst)
	for _, c := range append(topFirst, slices.DeleteFunc(slices.Clone(added), isLibrary)...) {
		if err := t.add(l, c); err != nil {
			return nil, err
		}
	}
	t.dealDecks(func(letter string) bool { return !above(letter) })
	return t, engine.SetOpening(new(engine.State), t.db, &t.opening)
}

func (t *table) dealDecks(to func(letter string) bool) {
	face, _ := t.db.Lookup(deckCard)
	for _, letter := range t.seatNames() {
		size := deckSize
		if t.Decks[letter] != "" {
			size = commanderDeckSize + 1 - len(t.Sideboards[letter])
		}
		if to(letter) && !t.has("removeAllCardsFromLibrary", letter) {
			t.opening.Objects = append(t.opening.Objects, slices.Repeat([]engine.Placement{{Face: face, Zone: def.Library, Owner: t.seat(letter)}}, size)...)
		}
	}
}

func (t *table) add(l *library, c call) error {
	name, alias := l.cardName(c.name)
	entry, _ := l.pool.Find(name)
	face, ok := t.db.Lookup(entry.Card.Name())
	if !ok || zones[c.word] == def.Nowhere || c.n > engine.MaxObjects {
		return fmt.Errorf("the call %s", c.written)
	}
	if back := t.db.ByID[face].Reverse; back != nil && cards.SameName(back.Name, name) {
		face = back.ID
	}
	for i := range c.n {
		p := t.seat(c.player)
		t.opening.Objects = append(t.opening.Objects, engine.Placement{Face: face, Zone: zones[c.word], Owner: p, Controller: p, Tapped: c.tapped})
		id := engine.Identity(len(t.opening.Objects))
		if zones[c.word] == def.Command {
			t.opening.Commanders = append(t.opening.Commanders, engine.Commander{Identity: id, Owner: p})
		}
		if alias != "" && c.n > 1 {
			t.aliases[fmt.Sprintf("@%s.%d", alias, i+1)] = id
		} else if alias != "" {
			t.aliases["@"+alias] = id
		}
	}
	return nil
}
