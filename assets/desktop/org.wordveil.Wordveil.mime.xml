<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-wordveil">
    <comment>Wordveil work or results</comment>
    <comment xml:lang="de">Wordveil-Aufgabe oder -Ergebnisse</comment>
    <comment xml:lang="es">Tarea o resultados de Wordveil</comment>
    <comment xml:lang="fr">Travail ou résultats Wordveil</comment>
    <comment xml:lang="it">Compito o risultati di Wordveil</comment>
    <comment xml:lang="pt">Tarefa ou resultados do Wordveil</comment>
    <comment xml:lang="ru">Задание или результаты Wordveil</comment>
    <icon name="org.wordveil.Wordveil"/>
    <glob pattern="*.wordveil"/>
  </mime-type>
</mime-info>
