package cards_test

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cardkit/oracle"
	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/engine"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/resources"
	"github.com/manaproof/manaproof/internal/testkit"
)

const regenerate = "Run `go generate ./cards` with MTG_RESOURCES set."

// skipUnlessReleasing lets work on the grammar and the card language go on between two runs of the generator.
func skipUnlessReleasing(t *testing.T) {
	t.Helper()
	if os.Getenv("MANAPROOF_CHECK_COMPILED") == "" {
		t.Skip("MANAPROOF_CHECK_COMPILED is not set")
	}
}

func TestShippedCompiledBlocksAreCurrent(t *testing.T) {
	skipUnlessReleasing(t)
	extract, err := oracle.Open(resources.Find(""), "all")
	if err != nil {
		t.Skip("no extract of every card:", err)
	}
	want := testkit.Must(cards.CompiledFiles(cards.CompileExtract(extract)))
	for _, name := range testkit.Must(filepath.Glob(cards.CompiledSet + "/*")) {
		if string(testkit.Must(os.ReadFile(name))) != want[filepath.ToSlash(name)] {
			t.Errorf("%s is stale. %s", name, regenerate)
		}
		delete(want, filepath.ToSlash(name))
	}
	for name := range want {
		t.Errorf("%s is missing. %s", name, regenerate)
	}
}

func TestEveryPopularCardCanBePlayed(t *testing.T) {
	names, err := os.ReadFile(filepath.Join(string(resources.Find("")), "cards", "popular.txt"))
	if err != nil {
		t.Skip("no list of popular cards:", err)
	}
	for name := range strings.Lines(string(names)) {
		if _, err := cards.Builtin().Lookup(strings.TrimSpace(name)); err != nil {
			t.Error(err)
		}
	}
}

func TestShippedCompiledBlocksLoad(t *testing.T) {
	skipUnlessReleasing(t)
	if err := cards.Builtin().Compiled().Err(); err != nil {
		t.Errorf("%.2000v\n%s", err, regenerate)
	}
	if _, err := engine.NewDB(cards.Builtin().Cards()); err != nil {
		t.Errorf("%v\n%s", err, regenerate)
	}
}

// Loading takes this on trust.
func TestTheEngineHoldsEveryWrittenBlockThatShips(t *testing.T) {
	var written []*def.Card
	for _, e := range cards.Builtin().Written() {
		if e.Card == nil {
			t.Fatal(e.Errors)
		}
		written = append(written, e.Card)
	}
	if _, err := engine.NewDB(written); err != nil {
		t.Error(err)
	}
}

func TestARealCardIsPlayableOrSaysWhyNot(t *testing.T) {
	pool := cards.Builtin()
	if e := testkit.Must(pool.Lookup("Rhystic Study")); !e.Set.IsCompiled() || e.Oracle != nil {
		t.Errorf("it is in the set %s, with the text %q", e.Set.Name, e.Oracle)
	}
	if e := testkit.Must(pool.Lookup("Terror")); e.Set.IsCompiled() {
		t.Error("a compiled block hides a written one")
	}
	_, err := pool.Lookup("Shahrazad")
	if u, known := errors.AsType[*cards.Unplayable](err); !known || u.Blocker == "" {
		t.Error(err)
	}
}

// A scenario that names such a token would get the card in its place.
func TestNoCompiledCardHasTheNameOfAWrittenToken(t *testing.T) {
	pool := cards.Builtin()
	db := pool.WrittenDB()
	for _, face := range db.Tokens() {
		token := cards.Token{Name: db.Name(face)}
		if e, ok := pool.Find(token.Short()); ok && e.Set.IsCompiled() && len(pool.OwnTokens(e, token.Short())) == 0 {
			t.Errorf("%s takes the name of a token of %s", e.Name, db.Name(db.CardOf(face)))
		}
	}
}
