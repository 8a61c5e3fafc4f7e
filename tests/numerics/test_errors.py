"""One family of errors, which say where they arose."""

from refml import NoMLEError, RefmlError, ZeroProbabilityError
from refml.numerics.errors import blaming_rows, within
from tests.numerics.refusals import refused


def failing(error):
    def fail():
        raise error

    return fail


def test_every_error_is_a_value_error():
    assert RefmlError.__bases__ == (ValueError,)
    assert NoMLEError.__bases__ == ZeroProbabilityError.__bases__ == (RefmlError,)


def test_places_nest_and_leave_other_errors_alone():
    refused(within("Class 1")(within("Row 2")(failing(NoMLEError("No.")))), "Class 1: Row 2: No.", NoMLEError)
    refused(within("Class 1")(failing(ValueError("No."))), "No.", ValueError)


def test_the_whole_data_names_a_bad_row_and_nothing_else():
    def blamed(in_part, in_whole):
        return blaming_rows(failing(in_whole))(failing(in_part))

    refused(blamed(RefmlError("Row 0: Bad."), RefmlError("Row 9: Bad.")), "Row 9: Bad.")
    refused(blamed(RefmlError("Row 0: Bad."), NoMLEError("Flat.")), "Row 0: Bad.")
    refused(blamed(RefmlError("Row 0: Bad."), ZeroProbabilityError("Never.")), "Row 0: Bad.")
    refused(blamed(RefmlError("Bad k."), RefmlError("Row 9: Bad.")), "Bad k.")
    refused(blamed(NoMLEError("Row 0: Flat."), RefmlError("Row 9: Bad.")), "Row 0: Flat.", NoMLEError)
