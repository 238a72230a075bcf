package account

import (
	"errors"
	"io/fs"
	"strings"

	"github.com/manaproof/manaproof/cards"
	"github.com/manaproof/manaproof/internal/diag"
	"github.com/manaproof/manaproof/internal/text"
)

// DeclinedFile is where a workspace records the cards that it will not write.
const DeclinedFile = cards.Folder + "/DECLINED.md"

// A declinedRow is a row of the table in DeclinedFile: `| card | set | when | why |`.
type declinedRow struct {
	name, set, why string
	line           int
	shipped        bool // the row is borrowed from the shipped table
}

// readDeclined reads the table beside a set. A workspace without one keeps the shipped rows, so that a copy of a shipped set still adds up.
func readDeclined(set *cards.Set) (rows []declinedRow, faults diag.List) {
	content, err := set.ReadFile(DeclinedFile)
	shipped := errors.Is(err, fs.ErrNotExist)
	if shipped {
		content, err = (&cards.Set{FS: cards.FS}).ReadFile(DeclinedFile)
	}
	faults.Append(err)
	number := 0
	for line := range strings.Lines(content) {
		number++
		if line = text.Plain(line); !strings.HasPrefix(line, "|") || strings.Trim(line, "|-: ") == "" {
			continue
		}
		cells := strings.SplitN(strings.TrimSuffix(line[1:], "|"), "|", 4)
		for i := range cells {
			cells[i] = strings.TrimSpace(cells[i])
		}
		cells = append(cells, "", "", "")
		row := declinedRow{name: cells[0], set: strings.ToLower(cells[1]), why: cells[3], line: number, shipped: shipped}
		switch when := strings.ToLower(cells[2]); {
		case strings.EqualFold(row.name, "card") && row.set == "set":
		case row.name == "" || row.set == "" || row.why == "" || when != "never" && when != "unscheduled":
			faults.Add(DeclinedFile, number, "this row doesn't say which card is declined, and why").WithSource(line).
				Note("Write `| NAME | SET | never | WHY |`, or `unscheduled` for `never`.")
		default:
			rows = append(rows, row)
		}
	}
	return rows, faults
}
