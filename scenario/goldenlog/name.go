// Package goldenlog names golden files, compares logs with them, and sorts their differences into changes
// that can be accepted one by one.
package goldenlog

import (
	"fmt"
	"hash/crc32"
	"strings"

	"github.com/manaproof/manaproof/internal/atomicfile"
	"github.com/manaproof/manaproof/internal/text"
)

// Suffix ends the name of every golden file.
const Suffix = ".golden"

// maxName keeps paths within what Windows allows.
const maxName = 100

// FileName turns a scenario's title, or the name that a step gives, into a file name that is safe on every system.
// Titles that differ only in case or punctuation get the same one.
func FileName(title string) string {
	title = text.Fold(title)
	var signed strings.Builder
	for i := range len(title) {
		sign := i+1 < len(title) && isDigit(title[i+1]) && (i == 0 || strings.IndexByte(` /("`, title[i-1]) >= 0)
		switch {
		case sign && title[i] == '+':
			signed.WriteString(" plus")
		case sign && title[i] == '-':
			signed.WriteString(" minus")
		default:
			signed.WriteByte(title[i])
		}
	}
	name := text.Slug(signed.String())
	switch {
	case name == "" || len(name) > maxName:
		name = fmt.Sprintf("%s%08x", strings.ToValidUTF8(name[:min(len(name), maxName-8)], ""), crc32.ChecksumIEEE([]byte(title)))
	case atomicfile.Reserved(name):
		name += "-log"
	}
	return name + Suffix
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }
