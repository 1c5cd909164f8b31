hopstone_add_test(rules
    bad_input.cpp conformance.cpp draughts.cpp halma.cpp hashes.cpp learning.cpp long_captures.cpp promises.cpp reference.cpp tables.cpp text.cpp
    LINK hopstone-conformance)
