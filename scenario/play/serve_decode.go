package play

import (
	"cmp"
	"slices"
	"strconv"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/text"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/setup"
	"github.com/manaproof/manaproof/scenario/vocab"
	"github.com/manaproof/manaproof/scenario/wire"
)

// decoder compiles a scenario that has come over the wire. Its checks are stand-ins, which only say where to stop.
type decoder struct {
	*Compiled
	reading
	index    []int // for each step, that of the protocol's
	keywords []vocab.Keyword
	sight    bool
}

func decode(env *Env, sc *wire.Scenario) *decoder { return decodeOn(env.stock(), env, sc) }

func decodeOn(stock *vocab.Stock, env *Env, sc *wire.Scenario) *decoder {
	c := &compiler{Compiled: &Compiled{scenario: &Scenario{File: sc.ID}, history: true}, env: env}
	d := &decoder{Compiled: c.Compiled, sight: slices.Contains(sc.Needs, canSight)}
	for _, p := range sc.Position.Players {
		c.players = append(c.players, p.Name)
	}
	if d.reading.players = c.players; len(c.players) < lang.FewestPlayers || len(c.players) > engine.MaxPlayers {
		d.failf("a game has from %d to %d players", lang.FewestPlayers, engine.MaxPlayers)
		return d
	}
	for _, block := range sc.Fixtures {
		c.scenario.Steps = append(c.scenario.Steps, Step{Kind: lang.Given, Text: "the card:", Doc: &DocString{Text: block, Line: 1}})
	}
	if c.addFixtures(stock); len(c.failures) > 0 {
		d.failf("%s", c.failures[0].Message)
		return d
	}
	c.glossary.position = setup.New(c.glossary.words)
	c.start.position = d.placed(sc)
	for i, p := range c.start.position.Objects {
		c.start.objects = append(c.start.objects, &setup.Object{Placement: p, Identity: engine.Identity(i + 1)})
	}
	d.script(sc.Answers)
	for i := range sc.Steps {
		d.add(&sc.Steps[i], i)
	}
	for i := range c.steps {
		d.accept(c.glossary.resolve(&c.steps[i]))
		c.note(&c.steps[i])
	}
	if d.readKeywords(sc.Keywords); c.glossary.words.Lacking() {
		return decodeOn(stock.Written(), env, sc)
	}
	c.glossary.words.Close()
	c.db = c.glossary.words.DB()
	c.mergeDeclarations()
	return d
}

func (d *decoder) accept(f *fault) {
	if f != nil {
		d.failf("%s", f.Message)
	}
}

func (d *decoder) readKeywords(texts []string) {
	for _, written := range texts {
		var words []lang.Word
		for _, field := range lang.Fields(written) {
			words = append(words, word(field))
		}
		if len(words) > 0 {
			k, err := d.glossary.words.Keyword(words)
			d.accept(bad(err))
			d.keywords = append(d.keywords, k)
		}
	}
}

func (d *decoder) script(answers []wire.Answer) {
	c := d.Compiled
	c.answers = make([]setup.Answer, len(answers))
	for i, said := range answers {
		a := &c.answers[i]
		// Its origin is no step, so that a fault of its own is not taken for the refusal of a trial.
		*a = setup.Answer{Player: d.seat(said.Player), Reason: d.reason(said.Reason), Items: d.items(said.With), Origin: setup.Origin{Step: -1}}
		d.accept(c.glossary.resolveAnswer(a.Reason, a.Items))
		c.script.add(a)
		c.ordering, c.spare = c.ordering || a.Reason == engine.OrderCards, c.spare || mayGoUnasked(a.Reason)
	}
}

func (d *decoder) add(said *wire.Step, index int) {
	kind, commands := lang.Then, []lang.Command{{Op: lang.IsOver}}
	switch {
	case said.Do == wire.Observe:
		d.observation(said, &commands[0])
	case said.Do == wire.Try && said.Action != nil:
		if commands = d.action(said.Action); len(commands) > 1 {
			d.failf("a trial declares one group")
		}
		commands[0].Trial = true
	default:
		kind, commands = lang.When, d.action(said)
	}
	for _, cmd := range commands {
		// Messages take the verb from a step's text.
		written := d.Compiled.players[cmd.Player] + " can do this"
		if kind == lang.When && len(lang.Fields(said.Text)) > len(lang.Fields(d.Compiled.players[cmd.Player])) {
			written = said.Text
		}
		d.steps, d.index = append(d.steps, step{Command: cmd, kind: kind, index: len(d.steps), text: written}), append(d.index, index)
	}
}

func (d *decoder) observation(said *wire.Step, cmd *lang.Command) {
	if said.Waiting {
		cmd.Op = lang.IsAsked
	}
	if said.Reason != "" {
		cmd.Reason = d.reason(said.Reason)
	}
	for _, a := range said.Bind {
		cmd.Zone = def.Battlefield
		cmd.Cards = append(cmd.Cards, lang.Cards{Item: d.item(&a.Object), Count: 1, Alias: word(a.Alias)})
	}
}

// action returns at least one command, and for a declaration one for each group.
func (d *decoder) action(said *wire.Step) []lang.Command {
	cmd := lang.Command{Object: d.item(said.Object), Second: d.item(said.To), List: d.items(said.With), N: said.Turn, Mana: d.mana(said.Mana), Clauses: d.clauses(said)}
	for op, verb := range verbs {
		if verb == said.Do {
			cmd.Op = op
		}
	}
	if cmd.Op < lang.ResolveTop || cmd.Op == lang.AdvanceTo {
		cmd.Player = d.seat(said.Player)
	}
	switch cmd.Op {
	case 0:
		d.failf("%q is no verb", said.Do)
	case lang.Answer:
		cmd.Reason = d.reason(said.Reason)
	case lang.Pay:
		cmd.Reason = engine.PayMana
	case lang.AdvanceTo:
		cmd.Step = d.step(said.Step)
	case lang.Attack, lang.Block:
		return d.declaration(cmd, said.Groups)
	}
	return []lang.Command{cmd}
}

func (d *decoder) declaration(cmd lang.Command, groups []wire.Group) (parts []lang.Command) {
	if len(groups) == 0 {
		cmd.Op = map[lang.Op]lang.Op{lang.Attack: lang.DeclineAttack, lang.Block: lang.DeclineBlock}[cmd.Op]
		return []lang.Command{cmd}
	}
	for _, group := range groups {
		part := cmd
		if part.List = d.items(group.Creatures); cmd.Op == lang.Block {
			part.Object = d.item(group.Against)
		} else if part.Second = d.item(group.Against); group.Band {
			part.Op = lang.AttackInBand
		}
		parts = append(parts, part)
	}
	return parts
}

func (d *decoder) clauses(said *wire.Step) lang.Clauses {
	c := lang.Clauses{Free: said.Free, PayWith: d.items(said.PayWith)}
	if said.Keyword != nil {
		c.Keyword = d.way(said.Keyword)
	}
	for i := range said.Using {
		c.Using = append(c.Using, d.way(&said.Using[i]))
	}
	if said.X != nil {
		c.X = []lang.Item{d.item(&wire.Item{Number: said.X})}
	}
	if said.Life != nil {
		c.Life = d.item(&wire.Item{Number: said.Life})
	}
	for _, mode := range said.Modes {
		c.Modes = append(c.Modes, d.item(&wire.Item{Number: &mode}))
	}
	for _, group := range said.Targets {
		c.Targets = append(c.Targets, d.items(group))
	}
	return c
}

func (d *decoder) way(said *wire.Way) lang.Way {
	w := lang.Way{Source: d.item(said.Source), Variant: said.Variant, Times: cmp.Or(said.Times, 1)}
	for kind, name := range ownWays {
		if name == said.Own {
			w.Own = kind
		}
	}
	var known bool
	if w.Keyword, known = def.KeywordNamed(said.Keyword); !known && w.Own == 0 && w.Source.Kind == 0 {
		d.failf("%q is no keyword", said.Keyword)
	}
	if said.Cost != "" {
		var err error
		if w.Mana, err = def.ParseManaCost(said.Cost); err != nil {
			d.failf("%v", err)
		}
	}
	return w
}

func (d *decoder) items(list []wire.Item) (items []lang.Item) {
	for i := range list {
		items = append(items, d.item(&list[i]))
	}
	return items
}

func (d *decoder) item(said *wire.Item) lang.Item {
	if said == nil {
		return lang.Item{}
	}
	it := lang.Named(d.objectWord(said))
	switch {
	case said.Player != "":
		it.Kind, it.Player = lang.PlayerItem, d.seat(said.Player)
	case said.Number != nil:
		it.Kind, it.N = lang.NumberItem, *said.Number
	case said.Word != "":
		it.Kind, it.Word = lang.WordItem, word(said.Word)
	case said.Whose != "":
		it.Player = d.seat(said.Whose)
	}
	if it.Ability = said.Ability; said.Share != nil {
		it.Share, it.N = true, *said.Share
	}
	if said.Zone != "" {
		it.Zone = d.zone(said.Zone)
	}
	if said.Tapped != nil {
		it.Tapping = map[bool]lang.Tapping{true: lang.Tapped, false: lang.Untapped}[*said.Tapped]
	}
	return it
}

// objectWord is the name or the alias that a step would write. An id becomes an alias.
func (d *decoder) objectWord(said *wire.Item) lang.Word {
	switch {
	case said.ID != 0:
		w := word("#" + strconv.Itoa(said.ID))
		if !d.glossary.isAlias(w.Key) {
			d.glossary.addAlias(w, engine.Identity(said.ID))
		}
		return w
	case said.Token:
		return lang.Word{Text: said.Name + " Token", Key: text.Fold(said.Name) + " token"}
	}
	return word(cmp.Or(said.Alias, said.Name))
}
