// Phrases writes the page's phrases to a file, for the type check of its JavaScript.
package main

import (
	"log"
	"os"

	"github.com/joyspell/joyspell/internal/words"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: phrases FILE")
	}
	if err := os.WriteFile(os.Args[1], words.PageModule(), 0o666); err != nil {
		log.Fatal(err)
	}
}
