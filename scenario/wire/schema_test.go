package wire_test

import (
	"encoding/json"
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"reflect"
	"strings"
	"testing"

	"github.com/manaproof/manaproof/engine/def"
	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/testkit"
	"github.com/manaproof/manaproof/scenario/lang"
	"github.com/manaproof/manaproof/scenario/play"
	"github.com/manaproof/manaproof/scenario/wire"
)

var rewrite = flag.Bool("rewrite", false, "write adapter.schema.json from the types")

// schema is as much of JSON Schema as the protocol needs.
type schema struct {
	Dialect     string             `json:"$schema,omitzero"`
	Ref         string             `json:"$ref,omitzero"`
	Description string             `json:"description,omitzero"`
	OneOf       []*schema          `json:"oneOf,omitzero"`
	Type        string             `json:"type,omitzero"`
	Enum        []string           `json:"enum,omitzero"`
	Items       *schema            `json:"items,omitzero"`
	Required    []string           `json:"required,omitzero"`
	Properties  map[string]*schema `json:"properties,omitzero"`
	Others      json.RawMessage    `json:"additionalProperties,omitzero"`
	Defs        map[string]*schema `json:"$defs,omitzero"`
}

func enums() map[string][]string {
	var reasons []string
	for _, r := range lang.Reasons() {
		reasons = append(reasons, r.Name)
	}
	return map[string][]string{
		"format": {wire.Format}, "verb": play.Verbs(), "reason": reasons, "step": def.StepNames[:], "zone": def.ZoneNames[def.Library : def.Command+1],
		"own": {"alternative", "additional", "permission"}, "cause": wire.Causes, "ending": wire.Endings, "daytime": {"day", "night"},
		"loss":  {"life", "empty library", "poison", "effect", "concession", "commander damage"},
		"kind":  {"card", "token", "copy", "ability", "emblem"},
		"color": {"white", "blue", "black", "red", "green"},
		"event": {wire.Triggered, wire.Revealed, wire.Looked, wire.Shuffled},
	}
}

func schemaOf(expr ast.Expr, enum []string) *schema {
	switch e := expr.(type) {
	case *ast.StarExpr:
		return schemaOf(e.X, enum)
	case *ast.ArrayType:
		return &schema{Type: "array", Items: schemaOf(e.Elt, enum)}
	case *ast.MapType:
		return &schema{Type: "object", Others: testkit.Must(json.Marshal(schemaOf(e.Value, nil)))}
	}
	switch name := expr.(*ast.Ident).Name; {
	case name == "string":
		return &schema{Type: name, Enum: enum}
	case name == "bool":
		return &schema{Type: "boolean"}
	case strings.Contains(name, "int") && !ast.IsExported(name):
		return &schema{Type: "integer"}
	default:
		return &schema{Ref: "#/$defs/" + name}
	}
}

func objectSchema(doc *ast.CommentGroup, fields *ast.StructType) *schema {
	s := &schema{Description: strings.TrimSpace(doc.Text()), Type: "object", Properties: map[string]*schema{}, Others: []byte("false")}
	for _, f := range fields.Fields.List {
		tag := reflect.StructTag(strings.Trim(f.Tag.Value, "`"))
		key, optional := strings.CutSuffix(tag.Get("json"), ",omitzero")
		s.Properties[key] = schemaOf(f.Type, enums()[tag.Get("enum")])
		if s.Properties[key].Description = strings.TrimSpace(f.Comment.Text()); !optional {
			s.Required = append(s.Required, key)
		}
	}
	return s
}

func TestTheSchemaIsThatOfTheTypes(t *testing.T) {
	root := schema{Dialect: "https://json-schema.org/draft/2020-12/schema", Description: "One line of " + wire.Format + ".", Defs: map[string]*schema{},
		OneOf: []*schema{{Ref: "#/$defs/Hello"}, {Ref: "#/$defs/Scenario"}, {Ref: "#/$defs/Reply"}}}
	for _, file := range []string{"wire.go", "board.go"} {
		for _, decl := range testkit.Must(parser.ParseFile(token.NewFileSet(), file, nil, parser.ParseComments)).Decls {
			if general, ok := decl.(*ast.GenDecl); ok && general.Tok == token.TYPE {
				spec := general.Specs[0].(*ast.TypeSpec)
				root.Defs[spec.Name.Name] = objectSchema(general.Doc, spec.Type.(*ast.StructType))
			}
		}
	}
	want := string(testkit.Must(json.MarshalIndent(root, "", "  "))) + "\n"
	if *rewrite {
		if err := atomicfile.WriteFile("adapter.schema.json", []byte(want)); err != nil {
			t.Fatal(err)
		}
	} else if want != wire.Schema {
		t.Error("adapter.schema.json is out of date; run: go test ./scenario/wire -run Schema -rewrite")
	}
}
