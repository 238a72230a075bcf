package setup

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/scenario/lang"
)

func (l *loader) script(n *yaml.Node) {
	for _, player := range l.pairs(n, "script", nil) {
		who := l.who(player.key)
		for _, queue := range l.pairs(player.value, "a player's script", nil) {
			reason, err := lang.ParseReason(wordOf(queue.key.Value))
			l.check(queue.key, err)
			for _, entry := range l.mend(l.items(queue.value, queue.name)) {
				if l.err != nil {
					return
				}
				items := l.answer(entry, reason)
				l.check(entry, lang.CheckAnswer(reason, items))
				l.doc.Script = append(l.doc.Script, Answer{who, reason, items, l.origin(entry)})
			}
		}
	}
}

func (l *loader) answer(n *yaml.Node, reason engine.Reason) []lang.Item {
	var items []lang.Item
	if n.Kind == yaml.MappingNode {
		for kv := range slices.Chunk(l.mendKeys(n), 2) {
			it := l.target(l.word(kv[0], "a recipient").Text)
			it.Share, it.N = true, *l.number(kv[1], "a share", 0)
			items = append(items, it)
		}
		return items
	}
	for _, part := range l.mend(l.items(n, "an answer")) {
		more := l.answerPart(part, reason)
		if l.nodes += len(more); l.nodes > maxNodes {
			l.fail(part, "the script names too many objects: the limit is %d", maxNodes)
			return nil
		}
		items = append(items, more...)
	}
	return items
}

func (l *loader) answerPart(n *yaml.Node, reason engine.Reason) []lang.Item {
	w := l.word(n, "an item of an answer")
	switch shape := lang.ShapeOf(reason); {
	case l.err != nil || w.Key == "nothing":
		return nil
	case reason == engine.May && (w.Key == "true" || w.Key == "false"):
		return []lang.Item{{Kind: lang.WordItem, Player: engine.NoPlayer, Word: wordOf(map[string]string{"true": "yes", "false": "no"}[w.Key])}}
	case strings.Contains(w.Text, `"`) || shape == lang.Numbers || shape == lang.FixedWords || reason == engine.OrderTriggers && w.Key == "any order":
		items, err := lang.ParseAnswer(reason, w.Text, l.doc.Names)
		l.check(n, err)
		return items
	case shape == lang.Names:
		return []lang.Item{lang.Named(w)}
	}
	c := l.cards(n)
	it := l.target(c.Text)
	it.Tapping = c.Tapping
	return slices.Repeat([]lang.Item{it}, c.Count)
}

func (l *loader) target(written string) lang.Item {
	if seat := l.seatOf(written); seat >= 0 {
		return lang.Item{Word: wordOf(written), Kind: lang.PlayerItem, Player: engine.Player(seat)}
	}
	return l.object(written)
}
