package cards_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"pgregory.net/rapid"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/testkit"
)

func maker(name, token string) string {
	return "CARD " + name + "\nTYPE Sorcery\nSPELL\n  create-token you, 1, " + token + "\nEND\n"
}

var generated = []cards.CompiledCard{
	{Block: land("Fog")},
	{Block: land("Plaza", "ORACLE-HASH 0123456789ab", "ORACLE Some printed words.", "KEYWORD shroud")},
	{Block: land("Éowyn's 3rd Plaza", "SUB Zork")},
	{Block: land("+2 Plaza", "STATIC cant-block(Zork)")},
	{Block: "CARD Ebb // Flow\nLAYOUT split\nFACE Ebb\nTYPE Instant\nFACE Flow\nTYPE Instant\nEND\n"},
	{Block: maker("Call Yaks", "token([creature, Ox], power: 2, toughness: 4)")},
	{Block: maker("Call More Yaks", "token([creature, Ox], power: 2, toughness: 4)")},
	{Block: maker("Call Moles", "token([creature, Mole], power: 1, toughness: 1)")},
	{Block: maker("Call Big Moles", "token([creature, Mole], power: 3, toughness: 3)")},
	{Block: maker("Old Call", "token([creature, Hyena], power: 1, toughness: 1)"), Established: true},
	{Block: maker("New Call", "token([creature, Hyena], power: 3, toughness: 3)")},
}

var unplayable = []cards.Unplayable{{Name: "Dice Tower", Blocker: "rolling\tdice"}, {Name: "Up // Plaza", Blocker: "melding"}, {Name: "Terror", Blocker: "fear"}}

// withCompiled loads the shipped sets, the generated cards and a workspace.
func withCompiled(t testing.TB, workspace ...string) *cards.Pool {
	t.Helper()
	dir := t.TempDir()
	if err := cards.WriteCompiled(dir, generated, unplayable); err != nil {
		t.Fatal(err)
	}
	return testkit.Must(cards.LoadWith(os.DirFS(dir), cards.FS, folder(workspace...)))
}

func TestCompiledBlocksAreFoundWhereTheyLie(t *testing.T) {
	files := testkit.Must(cards.CompiledFiles(generated, unplayable))
	for _, ending := range []string{"\n", "\r\n"} {
		saved := fstest.MapFS{}
		for name, content := range files {
			saved[name] = &fstest.MapFile{Data: []byte(strings.ReplaceAll(content, "\n", ending))}
		}
		pool := testkit.Must(cards.LoadWith(saved))
		for _, name := range []string{"PLAZA", "eowyns-3rd-plaza", "+2 Plaza", "flow", "Ebb // Flow", "Call Yaks"} {
			e, err := pool.Lookup(name)
			if err != nil {
				t.Fatal(err)
			}
			lines := strings.Split(files[strings.TrimPrefix(e.File, "cards/")], "\n")
			if lines[e.Line-1] != "CARD "+e.Name || !e.Set.IsCompiled() || e.Oracle != nil {
				t.Errorf("%s is at %s:%d, which has %q:\n%s", name, e.File, e.Line, lines[e.Line-1], e.Source)
			}
		}
		if plaza, _ := pool.Find("Plaza"); plaza.Hash != "0123456789ab" {
			t.Errorf("the hash of the text is %q", plaza.Hash)
		}
		if n := len(generated); len(pool.Names()) != n || len(pool.Cards()) != n || len(pool.DB().Cards()) != n+1 {
			t.Errorf("the pool has %q", pool.Names())
		}
	}
}

func TestAHigherRankHidesALowerOne(t *testing.T) {
	pool := withCompiled(t, "mine/a.cards", land("Plaza")+land("Terror")+land("Ebb")+land("Call Moles", "KEYWORD flyng"))
	fixed := testkit.Must(pool.WithFixture("a.feature", 1, land("Terror")+land("Fog")+land("Call Yaks")))
	for name, files := range map[string][2]string{
		"Plaza":       {"cards/mine/a.cards", "cards/mine/a.cards"},
		"Terror":      {"cards/mine/a.cards", "a.feature"},
		"Fog":         {"cards/2ed/green.cards", "a.feature"},
		"Call Yaks":   {"cards/compiled/c.blocks", "a.feature"},
		"Flow":        {}, // the card is hidden whole
		"Ebb // Flow": {},
		"Call Moles":  {}, // a faulty block is not passed over for another
	} {
		for i, p := range []*cards.Pool{pool, fixed} {
			file := ""
			if e, err := p.Lookup(name); err == nil {
				file = e.File
				if id, _ := p.DB().Lookup(name); p.DB().Definition(id) != e.Card {
					t.Errorf("the DB has another %s", name)
				}
			}
			if file != files[i] {
				t.Errorf("%s is from %q, want %q", name, file, files[i])
			}
		}
	}
	if names := fixed.Names(); len(names) != len(slices.Compact(slices.Sorted(slices.Values(names)))) || len(names) != len(fixed.Entries()) {
		t.Errorf("%d names for %d blocks", len(names), len(fixed.Entries()))
	}
	if e, _ := pool.FindFor(testkit.Must(pool.Set("kld")), "Terror"); !e.Set.Builtin {
		t.Errorf("a shipped set's row leads to %s", e.File)
	}
}

func TestNamingACardThatCantBePlayed(t *testing.T) {
	pool := withCompiled(t, "mine/a.cards", land("Up"))
	_, err := pool.Lookup("dice tower")
	wantError(t, err, `"Dice Tower" is a real card`, "rolling dice", "manaproof cards new dice-tower")
	if !errors.Is(err, cards.ErrUnknown) {
		t.Error("it is not ErrUnknown")
	}
	for name, want := range map[string]bool{"Up // Plaza": true, "Up": false, "Plaza": false, "Terror": false, "Dice": false} {
		if _, got := pool.Unplayable(name); got != want {
			t.Errorf("%s is unplayable: %v", name, got)
		}
	}
	_, err = pool.Lookup("Call Yaaks")
	wantError(t, err, `Did you mean "Call Yaks"?`)
}

func TestTokensAreFoundByName(t *testing.T) {
	pool := withCompiled(t, "mine/a.cards", maker("My Servos", "token([creature, Servo], power: 5, toughness: 5)")+land("Call More Yaks"))
	for name, want := range map[string][]string{
		"ox":                       {"Call Yaks"}, // the first maker is hidden
		"Mole Token":               {"Call Big Moles", "Call Moles"},
		"Mole Token of Call Moles": {"Call Moles"},
		"Hyena":                    {"Old Call"},
		"Hyena Token of New Call":  {"New Call"},
		"Servo":                    {"My Servos"},
		"Yak":                      nil,
		"":                         nil,
	} {
		var makers []string
		for _, token := range pool.Tokens(name) {
			makers = append(makers, token.Maker.Name)
		}
		if !slices.Equal(makers, want) || pool.HasToken(name) != (want != nil) {
			t.Errorf("%q is made by %q, want %q", name, makers, want)
		}
	}
}

func TestEveryShippedTokenAndCounterIsFound(t *testing.T) {
	pool, db := testkit.Must(cards.Load(cards.FS)), cards.Builtin().WrittenDB()
	for _, face := range append(db.Tokens(), db.Emblems()...) {
		if name := db.Name(face); !pool.HasToken(name) || pool.Tokens(name)[0].Name != name {
			t.Errorf("%q of %s is not found", name, db.Name(db.CardOf(face)))
		}
	}
	for _, name := range db.CounterNames() {
		if _, ok := pool.WithCounter(name); !ok && !strings.Contains(name, "/") && !slices.Contains(pool.DBFor().CounterNames(), name) {
			t.Errorf("the counter %q is not found", name)
		}
	}
}

func TestATokenThatNoBlockSpells(t *testing.T) {
	pool := testkit.Must(cards.Load(folder("a.cards", "CARD Smith\nTYPE Creature\nPT 1/1\nKEYWORD fabricate(1)\nEND\n")))
	if !pool.HasToken("Servo") || len(pool.Tokens("servo token")) != 1 {
		t.Error(pool.Err(), pool.TokenNames())
	}
}

func TestACompiledSubtypeMayBeUsed(t *testing.T) {
	if _, err := withCompiled(t, "a.cards", land("Lord", "STATIC cant-block(Zork)")).Lookup("Lord"); err != nil {
		t.Error(err)
	}
}

func TestADBHoldsWhatItsGameCanReach(t *testing.T) {
	pool := withCompiled(t)
	if got := len(pool.DBFor("Fog", "fog", "Flow", "No Such Card").Cards()); got != 3 {
		t.Errorf("%d cards, want two and Filler", got)
	}
	if pool.DBFor("Fog", "Lost Legacy") != pool.DB() {
		t.Error("a card that names any card doesn't get them all")
	}
}

func TestWritingCompiledBlocks(t *testing.T) {
	for want, blocks := range map[string][]cards.CompiledCard{
		"defined twice":   {{Block: land("Plaza")}, {Block: land("plaza")}},
		"unknown subtype": {{Block: land("Lord", "STATIC cant-block(Zork)")}},
		"one block":       {{Block: land("A") + land("B")}},
	} {
		_, err := cards.CompiledFiles(blocks, nil)
		wantError(t, err, want)
	}
	_, err := cards.CompiledFiles(nil, []cards.Unplayable{{Name: "Dice Tower"}})
	wantError(t, err, "a blocker")

	backward := slices.Clone(generated)
	slices.Reverse(backward)
	if !maps.Equal(testkit.Must(cards.CompiledFiles(generated, nil)), testkit.Must(cards.CompiledFiles(backward, nil))) {
		t.Error("the files depend on the order of the cards")
	}
	dir := t.TempDir()
	if err := errors.Join(cards.WriteCompiled(dir, generated, nil), cards.WriteCompiled(dir, generated[:1], nil)); err != nil {
		t.Fatal(err)
	}
	if left := testkit.Must(filepath.Glob(filepath.Join(dir, "*", "*"))); len(left) != 2 {
		t.Errorf("the folder has %q", left)
	}
}

func TestTheHash(t *testing.T) {
	hash := func(block string) string {
		dir := t.TempDir()
		if err := cards.WriteCompiled(dir, []cards.CompiledCard{{Block: block}}, nil); err != nil {
			t.Fatal(err)
		}
		return testkit.Must(cards.LoadWith(os.DirFS(dir))).Hash()
	}
	if hash(land("A")) == hash(land("A", "SUB Cave")) || hash(land("A")) != hash(land("A", "# a remark")) {
		t.Error("the hash doesn't follow the compiled definitions")
	}

	var many strings.Builder
	for i := range 2001 {
		many.WriteString(land(fmt.Sprint("Plaza ", i)))
	}
	large := testkit.Must(cards.Load(folder("a.cards", many.String())))
	const released = "9c7f43405947" // of their definitions, as saved logs hold it
	if other := testkit.Must(cards.Load(folder("a.cards", many.String()+land("More")))); !large.HasHash(released) || !large.HasHash(large.Hash()) ||
		other.HasHash(released) || other.HasHash(large.Hash()) {
		t.Error("a large pool doesn't know its hashes")
	}
}

// Any names, however they sort, are found in the index, and no others.
func TestTheIndexFindsExactlyItsNames(t *testing.T) {
	testkit.Check(t, func(t *rapid.T) {
		name := rapid.StringMatching(`[abé2+!][ab ,'-]{0,2}[ab!]?`)
		names := rapid.SliceOfNDistinct(name, 0, 12, cards.Key).Draw(t, "names")
		var blocks []cards.CompiledCard
		for _, name := range names {
			blocks = append(blocks, cards.CompiledCard{Block: land(name)})
		}
		saved := fstest.MapFS{}
		for file, content := range testkit.Must(cards.CompiledFiles(blocks, nil)) {
			saved[file] = &fstest.MapFile{Data: []byte(content)}
		}
		pool := testkit.Must(cards.LoadWith(saved))
		for _, asked := range append(names, name.Draw(t, "other")) {
			held := slices.ContainsFunc(names, func(name string) bool { return cards.SameName(name, asked) })
			if e, err := pool.Lookup(asked); (err == nil) != held || held && !cards.SameName(e.Name, asked) {
				t.Fatalf("%q: got %v, %v", asked, e, err)
			}
		}
	})
}

// A damaged index or file spoils cards, and never crashes.
func FuzzCompiled(f *testing.F) {
	files := testkit.Must(cards.CompiledFiles(generated, unplayable))
	f.Add(files["compiled/index.tsv"], files["compiled/c.blocks"])
	f.Add("card\tc\t\ncard\tca\tCa\ncard\tcb\tCa\ntoken\tox\t\tCa", "CARD Ca\nTYPE Land\nEND")
	f.Fuzz(func(_ *testing.T, index, blocks string) {
		pool := testkit.Must(cards.LoadWith(folder("compiled/index.tsv", index, "compiled/c.blocks", blocks)))
		_, _ = pool.Lookup("Call Yaks")
		pool.Tokens("Ox")
		pool.Entries()
		pool.Hash()
	})
}
