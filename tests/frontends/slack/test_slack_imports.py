async def test_a_pasted_table_becomes_a_deck_whose_columns_can_be_changed(workspace):
    admin = workspace.admin
    await admin.types("/hunch")
    await admin.presses("Paste a table")
    await admin.submits(name="boats", table="Boat\tHull\tMasts\nSkiff\twood\t1\nBarge\tsteel\t0")
    assert "2 items · 3 questions" in admin.sees.text

    await admin.presses("Change columns")
    await admin.ticks("Hull — a category")
    await admin.presses("Reword the questions")
    await admin.submits(wording="Is it made of {}?")

    assert "First question: Is it made of wood?" in admin.sees.text
    assert not workspace.public
