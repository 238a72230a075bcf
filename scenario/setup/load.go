package setup

import (
	_ "embed"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/vocab"
)

// Schema is a JSON Schema for setups, for editors.
//
//go:embed setup.schema.json
var Schema string

// The keys at each level of a setup.
var (
	topKeys       = []string{"variant", "turn", "active", "step", "daytime", "seed", "players", "script"}
	playerKeys    = []string{"life", "energy", "poison", "counters", "designations", "lands-played", "mana", "lost", "commander-damage", "battlefield", "hand", "graveyard", "exile", "sideboard", "library", "command"}
	cardKeys      = []string{"card", "count", "as", "commander", "casts"}
	permanentKeys = slices.Concat(cardKeys, []string{"tapped", "summoning-sick", "face-down", "damage", "counters", "designations", "loyalty", "owner", "attached-to", "phased-out", "protector", "attacking"})
)

// startOfTurn is the step of a position from before the untap step.
const startOfTurn = "start"

// Use says what a setup is read for, which decides what its players key may do.
type Use uint8

// The uses.
const (
	Opening  Use = iota // nothing has been said of the players yet: the setup names and seats them
	Adding              // it may rename the players, but not move them
	Settled             // the players have their names for good
	Checking            // it describes the game that is being played
)

type loader struct {
	reader
	words *vocab.Vocabulary
	use   Use
	doc   Document
}

// Load reads a setup. Names is what the players are called so far.
func Load(src Source, words *vocab.Vocabulary, names []string, use Use) (*Document, *diag.Diagnostic) {
	l := loader{reader: reader{Source: src}, words: words, use: use, doc: Document{Names: slices.Clone(names)}}
	if root := l.parse(); root != nil {
		l.top(root)
	}
	if use == Checking && l.doc.Values == 0 {
		l.fail(&yaml.Node{Line: 1}, "the position has no values, so it would check nothing")
	}
	if l.err != nil {
		return nil, l.err
	}
	return &l.doc, nil
}

func (l *loader) top(root *yaml.Node) {
	pairs := l.pairs(root, "a setup", topKeys)
	// The players come first, wherever they are written, since other keys use their names.
	if i := slices.IndexFunc(pairs, func(p pair) bool { return p.name == "players" }); i >= 0 {
		players := l.pairs(pairs[i].value, "players", nil)
		l.seat(players)
		for _, p := range players {
			l.player(p)
		}
	}
	for _, p := range pairs {
		if l.use == Checking && (p.name == "seed" || p.name == "script") {
			l.fail(p.key, "%s only sets a game up, and can't be checked", p.name)
		}
		switch p.name {
		case "variant":
			l.variant(p.value)
		case "turn":
			l.doc.Turn = l.number(p.value, p.name, 1)
			l.doc.Values++
		case "active":
			l.doc.Active = new(l.who(p.value))
			l.doc.Values++
		case "step":
			step, err := lang.ParseStep(l.word(p.value, p.name).Text)
			if l.use != Checking && l.word(p.value, p.name).Key == startOfTurn {
				step, err = def.StepUntap, nil
			}
			l.check(p.value, err)
			l.doc.Step = &step
			l.doc.Values++
		case "daytime":
			daytime, ok := def.DaytimeNamed(l.word(p.value, p.name).Key)
			if l.doc.Daytime = &daytime; !ok {
				l.fail(p.value, "daytime is day, night, or neither day nor night")
			}
			l.doc.Values++
		case "seed":
			seed, err := lang.Seed(l.word(p.value, p.name))
			l.check(p.value, err)
			l.doc.Seed = &seed
		case "script":
			l.script(p.value)
		}
	}
}

func (l *loader) variant(n *yaml.Node) {
	w := l.word(n, "variant")
	if w.Key != "commander" && w.Key != "none" {
		l.check(n, lang.OutOfScope(w.Text))
		l.fail(n, "variant is commander or none, not %q", w.Text)
	}
	l.doc.Variant = &Variant{w.Key == "commander", l.origin(n)}
	if l.use == Checking {
		l.doc.Values++
	}
}

func (l *loader) loss(n *yaml.Node) *engine.Ending {
	w, ways := l.word(n, "lost"), []string(nil)
	for _, loss := range lang.Losses() {
		if ways = append(ways, loss.String()); w.Key == loss.String() {
			return &loss
		}
	}
	if w.Key != "no" && w.Key != "false" {
		l.fail(n, "lost is no, or how: %s", strings.Join(ways, ", "))
	}
	return new(engine.NotEnded)
}

func (l *loader) commanderDamage(n *yaml.Node) (list []CommanderDamage) {
	if n.Kind != yaml.MappingNode || len(n.Content) == 0 {
		l.fail(n, "commander-damage is written as commander: number pairs")
		return nil
	}
	for kv := range slices.Chunk(l.mendKeys(n), 2) {
		from := l.object(l.word(kv[0], "a commander").Text)
		if slices.ContainsFunc(list, func(d CommanderDamage) bool { return d.From == from }) {
			l.fail(kv[0], "the key %q is written twice", kv[0].Value)
		}
		list = append(list, CommanderDamage{from, *l.number(kv[1], "commander damage", 0), l.origin(kv[0])})
	}
	return list
}

func (l *loader) seatOf(name string) int {
	return slices.IndexFunc(l.doc.Names, func(have string) bool { return text.Fold(have) == text.Fold(name) })
}

func (l *loader) who(n *yaml.Node) engine.Player {
	name := l.word(n, "a player").Text
	seat := l.seatOf(name)
	if seat < 0 {
		l.check(n, lang.Errorf(lang.Span{}, "unknown player %q", name).Note(text.DidYouMean(name, l.doc.Names)).
			Note("The players are "+lang.JoinPlayers(l.doc.Names)+"."))
	}
	return engine.Player(max(seat, 0))
}

// seat names the seats in the order written. A player who is written alone under a known name keeps that seat.
func (l *loader) seat(players []pair) {
	if len(players) > engine.MaxPlayers {
		l.check(players[engine.MaxPlayers].key, lang.CheckSeats(lang.Span{}, len(players)))
		return
	}
	known := !slices.ContainsFunc(players, func(p pair) bool { return l.seatOf(p.name) < 0 })
	seats := len(l.doc.Names)
	if l.use >= Settled || known && (len(players) < seats || l.use == Adding) {
		return
	}
	if len(players) > seats && l.use == Adding {
		l.fail(players[seats].key, "earlier steps are about %d players, so a setup with more must come first", seats)
		return
	}
	l.doc.Names = append(l.doc.Names, make([]string, max(len(players)-seats, 0))...)
	for seat, p := range players {
		name := text.Plain(p.key.Value)
		if slices.Contains(playerKeys, p.name) || slices.Contains(topKeys, p.name) {
			l.fail(p.key, "%q stands where a player's name belongs: check the indentation", name)
		}
		l.check(p.key, lang.CheckPlayerName(wordOf(name)))
		if was := l.seatOf(name); l.use == Adding && was >= 0 && was != seat {
			l.fail(p.key, "earlier steps have given %s the other seat", name)
		}
		l.doc.Names[seat] = name
	}
}

func (l *loader) player(entry pair) {
	player := Player{Seat: l.who(entry.key), Origin: l.origin(entry.key)}
	for _, p := range l.pairs(entry.value, "a player", playerKeys) {
		l.doc.Values++
		switch p.name {
		case "life":
			player.Life = l.number(p.value, p.name, -lang.MaxNumber)
		case "energy":
			player.Energy = l.number(p.value, p.name, 0)
		case "poison":
			player.Poison = l.number(p.value, p.name, 0)
		case "lands-played":
			player.LandsPlayed = l.number(p.value, p.name, 0)
		case "mana":
			player.Mana = l.mana(p.value)
		case "counters":
			player.Counters = l.counters(p, nil)
		case "designations":
			player.Designations = l.designations(p, def.People)
		case "lost":
			player.Lost = l.loss(p.value)
		case "commander-damage":
			player.CommanderDamage = l.commanderDamage(p.value)
		default:
			zone := Zone{Zone: def.Zone(slices.Index(def.ZoneNames[:], p.name))}
			for _, n := range l.mend(l.items(p.value, p.name)) {
				zone.Entries = append(zone.Entries, l.entry(n, zone.Zone))
			}
			player.Zones = append(player.Zones, zone)
		}
	}
	l.doc.Players = append(l.doc.Players, player)
}

func (l *loader) mana(n *yaml.Node) *def.Mana {
	// To YAML, a bare {R} is a map with one key.
	if n.Kind == yaml.MappingNode && len(n.Content) == 2 && isNull(n.Content[1]) {
		n = &yaml.Node{Kind: yaml.ScalarNode, Value: "{" + n.Content[0].Value + "}", Line: n.Line}
	}
	if !isNull(n) && n.Value == "" && len(n.Content) == 0 {
		return new(def.Mana)
	}
	mana, err := lang.Mana(l.word(n, "mana"))
	l.check(n, err)
	return &mana
}

func (l *loader) entry(n *yaml.Node, zone def.Zone) Entry {
	e := Entry{Origin: l.origin(n)}
	if n.Kind != yaml.MappingNode {
		e.Cards = l.cards(n)
		return e
	}
	keys, what := permanentKeys, "a permanent"
	if zone != def.Battlefield {
		keys, what = cardKeys, "a card "+lang.Where(zone)
	}
	pairs := l.pairs(l.mendValues(n), what, keys)
	i := slices.IndexFunc(pairs, func(p pair) bool { return p.name == "card" })
	if i < 0 {
		l.fail(n, "%s needs the key card", what)
		return e
	}
	e.Cards = l.cards(pairs[i].value)
	for _, p := range pairs {
		l.entryKey(&e, p)
	}
	if e.Alias.Key != "" && e.Count != 1 {
		l.fail(n, "an alias names one card, not %d", e.Count)
	}
	return e
}

func (l *loader) entryKey(e *Entry, p pair) {
	switch p.name {
	case "count":
		if e.Counted {
			l.fail(p.key, "the number of cards is given twice")
		}
		e.Count, e.Counted = l.count(p.value), true
	case "as":
		e.Alias = l.word(p.value, p.name)
	case "tapped":
		before := e.Tapping
		if e.Tapping = lang.Untapped; *l.boolean(p.value, p.name) {
			e.Tapping = lang.Tapped
		}
		if before != lang.Either && before != e.Tapping {
			l.fail(p.key, "the card is said to be both tapped and untapped")
		}
	case "face-down":
		e.FaceDown = l.boolean(p.value, p.name)
	case "summoning-sick":
		e.SummoningSick = l.boolean(p.value, p.name)
	case "damage":
		e.Damage = l.number(p.value, p.name, 0)
	case "owner":
		e.Owner = new(l.who(p.value))
	case "phased-out":
		e.PhasedOut = *l.boolean(p.value, p.name)
	case "protector":
		e.Protector = new(l.who(p.value))
	case "attached-to":
		e.AttachedTo = new(l.object(l.word(p.value, p.name).Text))
	case "attacking":
		if l.use != Checking {
			l.fail(p.key, "attacking can only be checked: an attack is declared with When")
		}
		e.Attacking = new(l.target(l.word(p.value, p.name).Text))
	case "commander":
		e.Commander = l.boolean(p.value, p.name)
	case "casts":
		e.Casts = l.number(p.value, p.name, 0)
	case "counters":
		e.Counters = l.counters(p, e.Counters)
	case "designations":
		e.Designations = l.designations(p, def.Permanents)
	case "loyalty":
		e.Counters = l.addCounters(e.Counters, p)
	}
}

// counters adds those of a counters key to a list, which is then not nil.
func (l *loader) counters(p pair, list []Counters) []Counters {
	if isNull(p.value) {
		l.fail(p.key, "counters has no value: write {} for none")
	}
	for _, c := range l.pairs(p.value, p.name, nil) {
		list = l.addCounters(list, c)
	}
	if list == nil {
		return []Counters{}
	}
	return list
}

func (l *loader) addCounters(list []Counters, p pair) []Counters {
	kind, err := l.words.Counter(wordOf(p.key.Value))
	l.check(p.key, err)
	if slices.ContainsFunc(list, func(have Counters) bool { return have.Kind == kind }) {
		l.fail(p.key, "this kind of counter is written twice")
	}
	return append(list, Counters{engine.CounterCount{Kind: kind, N: *l.number(p.value, "a number of counters", 0)}, p.name})
}

func (l *loader) count(n *yaml.Node) int {
	count := int(*l.number(n, "a number of cards", 0))
	if count > lang.MaxCards {
		l.fail(n, "too many cards: the limit is %d", lang.MaxCards)
		return 0
	}
	return count
}

// cards reads "[N] [tapped] Name".
func (l *loader) cards(n *yaml.Node) lang.Cards {
	count, tapping, name := l.split(l.word(n, "a card").Text)
	c := lang.Cards{Item: lang.Named(wordOf(name)), Count: 1, Counted: count != ""}
	if c.Tapping = tapping; c.Counted {
		c.Count = l.count(&yaml.Node{Kind: yaml.ScalarNode, Value: count, Line: n.Line})
	}
	return c
}

func (l *loader) split(written string) (count string, tapping lang.Tapping, name string) {
	if first, rest, ok := strings.Cut(written, " "); ok && strings.Trim(first, "-0123456789") == "" && !l.words.Has(written) {
		count, written = first, rest
	}
	if first, rest, ok := strings.Cut(written, " "); ok && !l.words.Has(written) {
		if t := slices.Index([]string{"tapped", "untapped"}, strings.ToLower(first)); t >= 0 && l.words.Has(l.unquote(rest)) {
			tapping, written = lang.Tapping(t+1), rest
		}
	}
	return count, tapping, l.unquote(written)
}

// unquote takes off the quotes that a name needs in a step, unless they are its own.
func (l *loader) unquote(name string) string {
	if !strings.Contains(name, `"`) || l.words.Has(name) {
		return name
	}
	return strings.Trim(name, `"`)
}

// object reads "[P's] Name".
func (l *loader) object(written string) lang.Item {
	owner, name, ok := strings.Cut(written, "'s ")
	if seat := l.seatOf(owner); ok && seat >= 0 && !l.words.Has(written) {
		it := lang.Named(wordOf(l.unquote(name)))
		it.Player = engine.Player(seat)
		return it
	}
	return lang.Named(wordOf(written))
}
