package syntax_test

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/cardkit/syntax"
	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/atomicfile"
)

var update = flag.Bool("update", false, "rewrite the reference in the manual")

const (
	manual          = "../../docs/cards.md"
	nodesPage       = "../../docs/nodes.md"
	referenceMarker = "-run TestReference -update`.\n"
)

func readPage(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// reference describes every node: the leaves first, then the rest by kind.
func reference() string {
	var b strings.Builder
	cell := strings.NewReplacer("|", `\|`).Replace
	b.WriteString("\n## Plain values\n\n| stands as | meaning | words |\n|---|---|---|\n")
	for op, spec := range def.Specs {
		if spec.Leaf {
			fmt.Fprintf(&b, "| %s | %s | %s |\n", syntax.KindName(spec.Kind), cell(spec.Doc), strings.Join(leafWords(def.Op(op)), ", "))
		}
	}
	for kind := def.Kind(1); syntax.KindName(kind) != ""; kind <<= 1 {
		var rows []string
		for op, spec := range def.Specs {
			if !spec.Leaf && spec.Kind&kind != 0 {
				rows = append(rows, fmt.Sprintf("| `%s` | %s |\n", cell(syntax.Usage(def.Op(op))), cell(spec.Doc)))
			}
		}
		if name := syntax.KindName(kind); len(rows) > 0 {
			fmt.Fprintf(&b, "\n## %s nodes\n\n| node | meaning |\n|---|---|\n%s", strings.ToUpper(name[:1])+name[1:], strings.Join(rows, ""))
		}
	}
	return b.String()
}

func leafWords(op def.Op) []string {
	var words []string
	for _, n := range syntax.Leaves(op) {
		words = append(words, "`"+syntax.Inline(n)+"`")
	}
	return slices.Compact(words)
}

func TestReference(t *testing.T) {
	page := readPage(t, nodesPage)
	prose, _, ok := strings.Cut(page, referenceMarker)
	if !ok {
		t.Fatalf("%s has lost the line that starts its reference", nodesPage)
	}
	switch want := prose + referenceMarker + reference(); {
	case page == want:
	case !*update:
		t.Errorf("%s is behind def.Specs: run `go test ./cardkit/syntax -run TestReference -update`", nodesPage)
	default:
		if err := atomicfile.WriteFile(nodesPage, []byte(want)); err != nil {
			t.Fatal(err)
		}
	}
}

// manualBlocks returns the manual's examples.
func manualBlocks(t testing.TB) []string {
	var blocks []string
	for _, part := range strings.Split(readPage(t, manual), "```cards\n")[1:] {
		block, _, _ := strings.Cut(part, "```")
		blocks = append(blocks, block)
	}
	if len(blocks) == 0 {
		t.Fatal("the manual has no examples")
	}
	return blocks
}

func TestManualExamplesLoad(t *testing.T) {
	for _, source := range manualBlocks(t) {
		checkRoundTrip(t, mustParse(t, source))
	}
}
