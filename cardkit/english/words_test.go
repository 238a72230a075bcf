package english

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/internal/resources"
)

var wholePool = flag.Bool("whole-pool", false, "change the words of every card, and not of a sample")

// dispensable are the words that can go with no change of meaning, each marked with ▸ among its neighbors.
var dispensable = []struct{ pattern, reason string }{
	{`▸you |(,|and|then) ▸(they|it) `, "it is the subject of an instruction that has none, or of the one before"},
	{`▸(then|and) `, "instructions are followed in order anyway (CR 608.2c)"},
	{`▸(also|each|all|back) `, "it only stresses, and a bare plural means all of them"},
	{`▸additional `, "what is drawn, added or put on is always more than there was"},
	{`▸total (number|life|amount)|▸base (power|toughness)|upkeep ▸step|▸the (defending|cards in)`, "the shorter term is the same term"},
	{`▸your opponents|in ▸your hand`, "no other player's are meant without a word"},
	{`the ▸(chosen|exiled|revealed)|(that|the) ▸\w+ (card|token)|that \w+ ▸token|was an? [\w ]+ ▸spell|other ▸(creature|land) types`, "the shorter reference has the same one candidate"},
	{`▸(spells?|cards?) (and|or|revealed)|or ▸(if|to|an?|that) |and ▸put`, "another part of the list says it for all"},
	{`▸activated abilities|with ▸an (odd|even)`, "only activated abilities are activated, and an article adds nothing"},
	{`▸face-down [\w ]+ is turned face up`, "nothing else can be turned face up"},
	{`(except|damage) ▸that|▸has been`, "English can leave it out"},
	{`▸already |▸so ▸?far|so ▸far|than \w+ 's ▸(power|toughness)`, "the rest of the sentence implies it"},
	{`▸[\w+/]+ counters? removed this way`, "only one kind of counter was removed"},
	{`(those|that|the) ▸(exiled|land|permanent|nonland permanent|sacrificed|tapped|excess|other) (cards?|permanent|creature|damage)|chosen ▸(card name|creature type)`,
		"the shorter reference has the same one candidate"},
	{`▸the (revealed cards|cards from|nonland cards|loyalty abilities|end of combat)|▸(the|that) attacking player|(target|with|is) ▸an? (merfolk|mana ability|equipment)|` +
		`than (▸a basic land card|a basic land ▸card)`, "the noun phrase means the same without it"},
	{`▸(has|have) (cast|drawn|lost) |▸those players put`, "the verb has the same subject, and the same time, without it"},
	{`(and|,) ▸(has|gains) |or ▸(from|pay) |and ▸return `, "another part of the list says it for all"},
	{`▸may cast (up to|any number)`, "the number may be none"},
	{`a ▸single (graveyard|creature)|▸different mana values? among|is ▸exactly \d|cards ▸total in|you ▸both own`, "it only stresses what the other words say"},
	{`(explores|proliferate) ▸again|is ▸still on the battlefield|all ▸other cards revealed|each ▸other [\w' ]+ cast before|card to ▸your hand this way|than this creature 's ▸power`,
		"the rest of the text implies it"},
	{`in addition to ▸paying|▸chosen at random|(cycling|landwalk|morph) ▸abilities|counters from ▸among`, "the shorter term is the same term"},
}

func isDispensable(in *paragraph, at int) bool {
	marked := strings.Join(in.words[:at], " ") + " ▸" + strings.Join(in.words[at:], " ")
	return anyDispensable().MatchString(marked)
}

var anyDispensable = sync.OnceValue(func() *regexp.Regexp {
	var patterns []string
	for _, d := range dispensable {
		patterns = append(patterns, d.pattern)
	}
	return regexp.MustCompile(strings.Join(patterns, "|"))
})

// abilitiesOf is a card's abilities as text, or "" if it is refused.
func abilitiesOf(card *oracle.Card) string {
	r := Compile(card)
	if r.Block == "" {
		return ""
	}
	return syntax.Print(r.Card, syntax.Printed{})
}

// idleWords lists the deletions, and the swaps of neighbors, that leave a card's block as it is.
func idleWords(card oracle.Card) (idle []string) {
	want := abilitiesOf(&card)
	card.Faces = slices.Clone(card.Faces)
	for i := 0; want != "" && i < len(card.Faces); i++ {
		face := &card.Faces[i]
		header, _ := headerOf(&card)
		all := paragraphsOf(faceOf(&header.Faces[i]), face.Text)
		lines := make([]string, len(all))
		for n, in := range all {
			lines[n] = in.source
		}
		for n, in := range all {
			for _, c := range changesOf(in) {
				lines[n] = c.text
				if face.Text = strings.Join(lines, "\n"); abilitiesOf(&card) == want && (c.deleted < 0 || !isDispensable(in, c.deleted)) {
					idle = append(idle, c.what)
				}
			}
			lines[n] = in.source
		}
		face.Text = strings.Join(lines, "\n")
	}
	return idle
}

type change struct {
	what, text string
	deleted    int // the token, or -1
}

func changesOf(in *paragraph) (all []change) {
	meaningless := make([]bool, len(in.words)) // ability words, flavor words and the card's own name, which has short forms
	for at := range in.words {
		for i := at; i < max(label.scan(in, at), ownName.scan(in, at)); i++ {
			meaningless[i] = true
		}
	}
	isWord := func(at int) bool {
		return at < len(in.words) && !meaningless[at] && strings.Trim(in.words[at], ".,:;—•“”'") != ""
	}
	for at, w := range in.words {
		if !isWord(at) {
			continue
		}
		s := in.spans[at]
		all = append(all, change{fmt.Sprintf("without %q in %q", w, in.written(max(at-2, 0), min(at+3, len(in.words)))), in.source[:s.start] + in.source[s.end:], at})
		if isWord(at+1) && w != in.words[at+1] && w+" "+in.words[at+1] != "face-up exiled" { // two adjectives, in either order
			next := in.spans[at+1]
			swapped := in.source[:s.start] + in.written(at+1, at+2) + " " + in.written(at, at+1) + in.source[next.end:]
			all = append(all, change{fmt.Sprintf("with %q and %q swapped", w, in.words[at+1]), swapped, -1})
		}
	}
	return all
}

func TestEveryWordMatters(t *testing.T) {
	extract, err := oracle.Open(resources.Find(""), "all")
	if err != nil {
		t.Skip("no extract of every card:", err)
	}
	cards := extract.Cards
	if !*wholePool {
		rand.New(rand.NewPCG(1, 1)).Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
		cards = cards[:min(len(cards), 1000)]
	}
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for _, card := range cards {
		workers.Go(func() error {
			for _, idle := range idleWords(card) {
				t.Errorf("%s gives the same block %s", card.Name, idle)
			}
			return nil
		})
	}
	_ = workers.Wait() // none returns an error
}
