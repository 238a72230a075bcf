package engine_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

// The packages that the engine may use. None can reach a file, a socket or a clock, apart from fmt's printing, which is checked by name.
var pure = []string{"cmp", "errors", "fmt", "iter", "maps", "math/bits", "reflect", "slices", "sort", "strconv", "strings",
	"github.com/manaproof/manaproof/engine/def", "github.com/manaproof/manaproof/engine/compile", "github.com/manaproof/manaproof/engine/declare", "github.com/manaproof/manaproof/engine/mana"}

func TestTheEngineIsPure(t *testing.T) {
	files := 0
	err := filepath.WalkDir(".", func(path string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
		if err != nil {
			return err
		}
		files++
		ast.Inspect(file, func(n ast.Node) bool {
			if problem := impurity(n); problem != "" {
				t.Errorf("%s %s", path, problem)
			}
			return true
		})
		return nil
	})
	if err != nil || files < 20 {
		t.Fatalf("read %d files: %v", files, err)
	}
}

func impurity(n ast.Node) string {
	switch n := n.(type) {
	case *ast.ImportSpec:
		if !slices.Contains(pure, strings.Trim(n.Path.Value, `"`)) {
			return "imports " + n.Path.Value
		}
	case *ast.GoStmt, *ast.ChanType:
		return "uses goroutines"
	case *ast.SelectorExpr:
		if pkg, ok := n.X.(*ast.Ident); ok && pkg.Name == "fmt" && n.Sel.Name != "Sprintf" && n.Sel.Name != "Errorf" {
			return "calls fmt." + n.Sel.Name
		}
	case *ast.CallExpr:
		if name, ok := n.Fun.(*ast.Ident); ok && (name.Name == "print" || name.Name == "println") {
			return "prints"
		}
	}
	return ""
}
