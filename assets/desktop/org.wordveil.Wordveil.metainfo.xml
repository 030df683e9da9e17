<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.wordveil.Wordveil</id>
  <name>Wordveil</name>
  <summary>Guess the word, one letter at a time</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <developer id="org.wordveil">
    <name>The Wordveil authors</name>
  </developer>
  <description>
    <p>
      Guess the word, and get the bear home before sunset. Wordveil is a hangman game with thousands of words and clues
      in seven languages, a daily word, a Voyage, and a coach that reviews each round.
    </p>
    <p>
      Children build their first words from pictures, and learners practise spelling. Teachers set a list as work or as
      a test, and see each pupil's marks. It works offline, by keyboard alone, and with a screen reader.
    </p>
  </description>
  <launchable type="desktop-id">org.wordveil.Wordveil.desktop</launchable>
  <provides>
    <binary>wordveil</binary>
    <mediatype>application/x-wordveil</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
