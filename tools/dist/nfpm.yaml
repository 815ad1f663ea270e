name: joyspell
version: ${VERSION}
arch: ${ARCH}
section: utils
priority: optional
license: MIT
maintainer: The joyspell authors
description: |
  fewest button presses that enter a text
  Plans, explains and sends the presses that enter a text with a joystick,
  D-pad or remote, and checks solutions of the arcade name-entry puzzle.
contents:
  - { expand: true, src: "${FOLDER}/joyspell", dst: /usr/bin/joyspell }
  - { expand: true, src: "${FOLDER}/man/*.1", dst: /usr/share/man/man1/ }
  - { expand: true, src: "${FOLDER}/completions/joyspell.bash", dst: /usr/share/bash-completion/completions/joyspell }
  - { expand: true, src: "${FOLDER}/completions/_joyspell", dst: /usr/share/zsh/vendor-completions/_joyspell }
  - { expand: true, src: "${FOLDER}/completions/joyspell.fish", dst: /usr/share/fish/vendor_completions.d/joyspell.fish }
  - { expand: true, src: "${FOLDER}/README*.md", dst: /usr/share/doc/joyspell/ }
  - { expand: true, src: "${FOLDER}/docs/*", dst: /usr/share/doc/joyspell/docs/ }
  - { expand: true, src: "${FOLDER}/LICENSE", dst: /usr/share/doc/joyspell/copyright }
