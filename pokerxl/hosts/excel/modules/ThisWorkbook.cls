Option Explicit

Private WithEvents excelEvents As Application

Private Sub Workbook_Open()
    Set excelEvents = Application
End Sub

Private Sub excelEvents_WorkbookOpen(ByVal Wb As Workbook)
    BindWorkbook Wb
End Sub
