package setup

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/scenario/lang"
)

// Set makes a fact true, sets the seed or queues an answer.
func (p *Position) Set(c *lang.Command) *lang.Error {
	switch c.Op {
	case lang.PlayersAre:
		return p.setPlayers(c.Texts())
	case lang.IsCommanderGame:
		return p.setVariant(true)
	}
	player := &p.game.Players[c.Player]
	p.Described = p.Described || c.Op != lang.SetSeed && c.Op != lang.WillAnswer
	switch c.Op {
	case lang.SetSeed:
		p.game.Seed = c.Seed
	case lang.WillAnswer:
		p.Script = append(p.Script, Answer{c.Player, c.Reason, c.List, p.Origin})
	case lang.StartTurn:
		p.game.Active, p.game.Step = c.Player, def.StepUntap
	case lang.ItIsStep:
		p.game.Active, p.game.Step = c.Player, c.Step
	case lang.ItIsDaytime:
		p.game.Daytime, _ = def.DaytimeNamed(c.Words[0].Key)
	case lang.ItIsTurn:
		p.game.Turn = c.N
	case lang.HasLife:
		player.Life, p.LifeOrigins[c.Player] = c.N, p.Origin
	case lang.HasPoison:
		player.Poison, p.LifeOrigins[c.Player] = c.N, p.Origin
	case lang.PlayerHasCounters:
		kind, err := p.words.Counter(c.Words[0])
		if err != nil {
			return err
		}
		p.setPlayerCounters(c.Player, engine.CounterCount{Kind: kind, N: c.N})
	case lang.PlayerIsDesignated:
		return p.give(&player.Designations, DesignationOf(c))
	case lang.HasEnergy:
		player.Energy = c.N
	case lang.PlayedLands:
		player.LandsPlayed = c.N
	case lang.HasMana:
		player.Mana = c.Mana
	case lang.Loses, lang.IsInGame:
		if c.Op == lang.Loses || c.Not {
			p.setLoss(c.Player, cmp.Or(c.Ending, engine.ByConcession))
		} else {
			p.setLoss(c.Player, engine.NotEnded)
		}
	case lang.IsCommander:
		return p.setCommander(c.Object, c.Player)
	case lang.HasCast:
		return p.setCasts(c.Object, c.Player, c.N)
	case lang.HasCommanderDamage:
		return p.setCommanderDamage(c.Object, c.Player, c.N)
	case lang.HasCount:
		return p.resize(c.Player, c.Zone, int(c.N))
	case lang.Controls, lang.HasCards, lang.HasOnTop, lang.LibraryIs:
		return p.setCards(c)
	default:
		return p.setStatus(c)
	}
	return nil
}

func (p *Position) setCards(c *lang.Command) *lang.Error {
	if c.Op == lang.LibraryIs {
		p.libraries[c.Player] = nil
	}
	list, err := p.create(c.Cards, c.Player, c.Zone)
	if err != nil {
		return err
	}
	switch {
	case c.Op == lang.HasOnTop && c.Zone == def.Library:
		p.libraries[c.Player] = append(list, p.libraries[c.Player]...)
	case c.Op == lang.HasOnTop:
		slices.Reverse(list)
		fallthrough
	default:
		p.add(list, c.Player, c.Zone)
	}
	for _, cards := range c.Cards {
		if cards.Count > 0 {
			continue
		}
		cards.Player, cards.Zone = c.Player, c.Zone
		if found, _ := p.matching(&cards.Item); len(found) > 0 {
			return lang.Errorf(cards.Span, "%q is already there: Given adds cards, and takes none away", cards.Text)
		}
	}
	return nil
}

// resize makes a zone hold n cards, by adding Filler or taking away the last.
func (p *Position) resize(who engine.Player, zone def.Zone, n int) *lang.Error {
	list := &p.objects
	if zone == def.Library {
		list = &p.libraries[who]
	}
	inZone := func(o *Object) bool { return o.Zone == zone && o.Owner == who }
	have := 0
	for _, o := range *list {
		if inZone(o) {
			have++
		}
	}
	if err := p.room(n-have, lang.Span{}); err != nil {
		return err
	}
	for i := len(*list) - 1; i >= 0 && have > n; i-- {
		if o := (*list)[i]; inZone(o) && o.Face == engine.Filler {
			(*list)[i], have = nil, have-1
		}
	}
	*list = slices.DeleteFunc(*list, func(o *Object) bool { return o == nil })
	if have > n {
		return lang.Errorf(lang.Span{}, "%s already has %d named cards %s, and only Filler is taken away", p.Names[who], have, lang.Where(zone))
	}
	p.add(p.make(engine.Filler, who, zone, n-have), who, zone)
	return nil
}

func (p *Position) setStatus(c *lang.Command) *lang.Error {
	o, err := p.find(c.Object, def.Battlefield, nil)
	if err != nil {
		return err
	}
	if o.Zone != def.Battlefield && (c.Op != lang.HasCounters || o.Zone != def.Exile) && (c.Op != lang.SetQuality || c.Words[0].Key != def.Companion.String()) {
		return lang.Errorf(c.Object.Span, "Given can say this only of a permanent, and %q is %s", c.Object.Text, lang.Where(o.Zone))
	}
	o.Origin = p.Origin
	switch c.Op {
	case lang.IsTapped, lang.IsUntapped:
		o.Tapped = c.Op == lang.IsTapped
	case lang.IsSummoningSick:
		o.SummoningSick = true
	case lang.IsDesignatedBy:
		return p.give(&o.Designations, DesignationOf(c))
	case lang.SetQuality:
		return p.setQuality(o, c.Words)
	case lang.HasDamage:
		o.Damage = c.N
	case lang.IsOwnedBy:
		if o.commander != nil && o.Owner != c.Player {
			return lang.Errorf(c.Object.Span, "%q is %s's commander, and a commander is its owner's", c.Object.Text, p.Names[o.Owner])
		}
		o.Owner = c.Player
	case lang.HasCounters:
		kind, err := p.words.Counter(c.Words[0])
		if err != nil {
			return err
		}
		o.setCounters(engine.CounterCount{Kind: kind, N: c.N})
	case lang.IsLevel:
		return p.give(&o.Designations, engine.Designation{Kind: def.Level, N: c.N})
	case lang.IsUnlocked, lang.IsLocked:
		return p.setDoors(o, c)
	case lang.IsProtectedBy:
		return p.setProtector(o, c.Player)
	case lang.IsAttachedTo:
		return p.attach(o, c.Second)
	}
	return nil
}

// withCounters is a list with one kind's number replaced. The old list stays as it is, since copies of one entry share it.
func withCounters(list []engine.CounterCount, count engine.CounterCount) []engine.CounterCount {
	return append(slices.DeleteFunc(slices.Clone(list), func(c engine.CounterCount) bool { return c.Kind == count.Kind }), count)
}

func (o *Object) setCounters(count engine.CounterCount) { o.Counters = withCounters(o.Counters, count) }

func (p *Position) setPlayerCounters(who engine.Player, count engine.CounterCount) {
	switch player := &p.game.Players[who]; count.Kind {
	case def.Energy:
		player.Energy = count.N
	case def.Poison:
		player.Poison, p.LifeOrigins[who] = count.N, p.Origin
	default:
		player.Counters = withCounters(player.Counters, count)
	}
}

func (p *Position) attach(o *Object, to lang.Item) *lang.Error {
	host, err := p.find(to, def.Battlefield, []*Object{o})
	if named := p.aliased[to.Key]; err != nil && to.Zone == def.Nowhere && named != nil && named != o {
		host, err = named, nil
	}
	if err != nil {
		return err
	}
	if o.host != nil {
		o.host.guests--
	}
	o.host = host
	host.guests++
	return nil
}

func (p *Position) matching(it *lang.Item) ([]*Object, *lang.Error) {
	named := p.aliased[it.Key]
	fits := func(o *Object) bool { return o == named }
	if named == nil {
		var aliases []string
		for _, a := range p.Aliases {
			aliases = append(aliases, a.Text)
		}
		name, err := p.words.Name(it.Word, aliases...)
		if err != nil {
			return nil, err
		}
		db := p.words.DB()
		fits = func(o *Object) bool {
			return name.Fits(db, &engine.Object{Name: db.Name(o.Face), Card: o.Face, Zone: o.Zone, Kind: engine.KindCard})
		}
	}
	return slices.DeleteFunc(p.Objects(), func(o *Object) bool {
		return !fits(o) || it.Zone != def.Nowhere && o.Zone != it.Zone || it.Player != engine.NoPlayer && o.Controller != it.Player ||
			!it.Tapping.Admits(o.Tapped) || it.Ability > 0 || it.Copying != lang.CopyOrNot
	}), nil
}

// find returns the object that an item names, in its own zone if it gives one and otherwise in this one.
func (p *Position) find(it lang.Item, zone def.Zone, except []*Object) (*Object, *lang.Error) {
	written := it.Format(p.Names)
	if it.Zone == def.Nowhere {
		it.Zone = zone
	}
	found, err := p.matching(&it)
	if err != nil {
		return nil, err
	}
	found = slices.DeleteFunc(found, func(o *Object) bool { return slices.Contains(except, o) })
	if len(found) == 0 {
		where := "in the position"
		if it.Zone != def.Nowhere {
			where = lang.Where(it.Zone)
		}
		return nil, lang.Errorf(it.Span, "there is no %s %s", strings.TrimSuffix(written, " "+where), where).
			Note("Given steps apply in order: place a card before saying more about it.")
	}
	if !slices.ContainsFunc(found, func(o *Object) bool { return !o.alike(found[0]) }) {
		return found[0], nil
	}
	err = lang.Errorf(it.Span, "%s is ambiguous: it fits objects that differ", written)
	for _, o := range found[:min(len(found), 10)] {
		err = err.Note(fmt.Sprintf("%s's %q %s%s", p.Names[o.Controller], p.words.DB().Name(o.Face), lang.Where(o.Zone), o.status()))
	}
	return nil, err.Note(`Say whose it is, or give it an alias with: as "name"`)
}

func (o *Object) alike(other *Object) bool {
	a, b := &o.Placement, &other.Placement
	return a.Face == b.Face && a.Zone == b.Zone && a.Owner == b.Owner && a.Controller == b.Controller && a.Tapped == b.Tapped &&
		a.SummoningSick == b.SummoningSick && a.FaceDown == b.FaceDown && a.PhasedOut == b.PhasedOut && a.Protector == b.Protector && a.Damage == b.Damage && slices.Equal(a.Counters, b.Counters) && slices.Equal(a.Designations, b.Designations) &&
		o.host == other.host && (o == other || o.guests+other.guests == 0 && o.commander == other.commander)
}

func (o *Object) status() string {
	var b strings.Builder
	for _, s := range []struct {
		holds bool
		text  string
	}{
		{o.Tapped, "tapped"}, {o.SummoningSick, "summoning sick"}, {o.FaceDown, "face down"}, {o.Damage > 0, "damaged"}, {len(o.Counters) > 0, "with counters"},
		{o.host != nil, "attached"}, {o.guests > 0, "with something attached"}, {o.Owner != o.Controller, "owned by another player"},
		{o.commander != nil, "a commander"},
	} {
		if s.holds {
			b.WriteString(", " + s.text)
		}
	}
	return b.String()
}

// Pick returns the card that a random pick names, apart from those already picked. A card in a hand is meant before any other.
func (p *Position) Pick(it lang.Item, picked []*Object) (*Object, *lang.Error) {
	inHand := it
	inHand.Zone = def.Hand
	if found, _ := p.matching(&inHand); it.Zone == def.Nowhere && len(found) > 0 {
		it = inHand
	}
	first, err := p.find(it, def.Nowhere, picked)
	if err != nil || first.Zone != def.Hand {
		return first, err
	}
	// Actions take the first of several like cards, so the last is the one that stays.
	found, _ := p.matching(&it)
	found = slices.DeleteFunc(found, func(o *Object) bool { return slices.Contains(picked, o) })
	return found[len(found)-1], nil
}

// Deal replaces the position's cards with those of the decks, so that Pick can name them. They count as being in hand.
func (p *Position) Deal(decks []engine.Deck) {
	p.objects, p.libraries = nil, [engine.MaxPlayers][]*Object{}
	for seat := range engine.Player(len(decks)) {
		for _, face := range decks[seat].Main {
			p.add(p.make(face, seat, def.Hand, 1), seat, def.Hand)
		}
		for _, face := range decks[seat].Sideboard {
			p.add(p.make(face, seat, def.Sideboard, 1), seat, def.Sideboard)
		}
		for _, face := range decks[seat].Commanders {
			p.add(p.make(face, seat, def.Command, 1), seat, def.Command)
		}
	}
}
